import { read } from '../../platform/database.ts';
import { duration, number } from '../../shell/i18n/format.ts';
import { fighterWords } from './fighters/index.ts';
import { GradeSeal } from './grade-seal.tsx';
import './honours.css';
import { DIFFICULTY_NAMES, HERO_NAMES, STAGE_NAMES, TICK_MS } from './rules/state.ts';
import { COMPANIES, type Company, partnerIn } from './settings.ts';
import { type Best, recordKey, records } from './storage/records.ts';
import { brawlerWords as text } from './words.ts';

interface Props {
  title: string;
  bests: Map<string, Best>;
  /** Its records are shown even if there are none yet. */
  picked?: Company;
}

/** The records of each hero at each difficulty: alone, and with each kind of partner that they have had. */
export function Honours({ title, bests, picked = 'none' }: Props) {
  const tableOf = (company: Company, stage: '1' | 'survival') => {
    const rows = DIFFICULTY_NAMES.map((difficulty) => ({
      difficulty,
      cells: HERO_NAMES.map((hero) =>
        bests.get(recordKey({ hero, difficulty, partner: partnerIn(company), stage })),
      ),
    }));
    const filled = rows.filter(({ cells }) => cells.some(Boolean));
    const caption = [
      stage === 'survival' ? text.stages.survival.name : text.campaign,
      text.together[company],
    ].join(' · ');
    return { caption, rows: company === picked && stage === '1' ? rows : filled };
  };
  const tables = COMPANIES.flatMap((company) => [tableOf(company, '1'), tableOf(company, 'survival')]);
  return (
    <section class="sheet honours">
      <h2>{title}</h2>
      {tables
        .filter(({ rows }) => rows.length > 0)
        .map(({ caption, rows }) => (
          <table key={caption}>
            <caption class="legend">{caption}</caption>
            <thead>
              <tr>
                <td />
                {HERO_NAMES.map((hero) => (
                  <th key={hero}>{fighterWords[hero].name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ difficulty, cells }) => (
                <tr key={difficulty}>
                  <th scope="row">{text.difficulties[difficulty]}</th>
                  {cells.map((best, column) => (
                    <td key={column}>{best ? <Honour best={best} /> : text.noRecord}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
    </section>
  );
}

function Honour({ best: { score, ticks, wave, grades = {} } }: { best: Best }) {
  return (
    <>
      {wave ? text.survival.wave(wave) : number(score)}
      {wave && <small>{text.points(score)}</small>}
      {ticks !== undefined && <small>{duration(ticks * TICK_MS)}</small>}
      <span>
        {STAGE_NAMES.map(
          (stage) =>
            grades[stage] && <GradeSeal key={stage} grade={grades[stage]} of={text.stages[stage].name} />,
        )}
      </span>
    </>
  );
}

export const loadSection = async () => (
  <Honours title={text.title} bests={await read((store) => store.all(records))} />
);
