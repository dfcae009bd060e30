import { read } from '../../platform/database.ts';
import { duration, number } from '../../shell/i18n/format.ts';
import { fighterWords } from './fighters/index.ts';
import './honours.css';
import { DIFFICULTY_NAMES, HERO_NAMES, TICK_MS } from './rules/state.ts';
import { type Best, recordKey, records } from './storage/records.ts';
import { brawlerWords as text } from './words.ts';

/** The best score and time of each hero at each difficulty. */
export function Honours({ title, bests }: { title: string; bests: Map<string, Best> }) {
  return (
    <section class="sheet honours">
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {HERO_NAMES.map((hero) => (
              <th key={hero}>{fighterWords[hero].name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {DIFFICULTY_NAMES.map((difficulty) => (
            <tr key={difficulty}>
              <th scope="row">{text.difficulties[difficulty]}</th>
              {HERO_NAMES.map((hero) => {
                const best = bests.get(recordKey({ hero, difficulty }));
                return (
                  <td key={hero}>
                    {best ? number(best.score) : text.noRecord}
                    {best?.ticks !== undefined && <small>{duration(best.ticks * TICK_MS)}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const loadSection = async () => (
  <Honours title={text.title} bests={await read((store) => store.all(records))} />
);
