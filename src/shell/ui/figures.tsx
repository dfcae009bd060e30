import { words } from '../words.ts';

interface Props {
  of: Record<string, number | string>;
  /** How many of them, from the first, stand out. */
  leading?: number;
}

/** A row of numbers under their labels. */
export function Figures({ of, leading = 1 }: Props) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, value], index) => (
        <div key={label} class={index < leading ? 'lead' : ''}>
          <dt class="legend">{label}</dt>
          <dd>{typeof value === 'string' ? value : words.number(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
