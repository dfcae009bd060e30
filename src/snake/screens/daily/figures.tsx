import { words } from '../../../shell/words/first.ts';

/** A row of numbers under their labels. The first stands out. */
export function Figures({ of }: { of: Record<string, number> }) {
  return (
    <dl class="figures daily-figures">
      {Object.entries(of).map(([label, value], index) => (
        <div key={label} class={index === 0 ? 'lead' : ''}>
          <dt class="legend">{label}</dt>
          <dd>{words.number(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
