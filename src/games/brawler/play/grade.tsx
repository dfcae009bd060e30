import { duration, number } from '../../../shell/i18n/format.ts';
import { locale } from '../../../shell/i18n/translate.ts';
import { GradeSeal } from '../grade-seal.tsx';
import type { gradeOf } from '../rules/grade.ts';
import { TICK_MS } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
import './grade.css';

const text = brawlerWords.grades;
type Report = NonNullable<ReturnType<typeof gradeOf>>;

const FIGURE_OF = { time: (ticks: number) => duration(ticks * TICK_MS), damage: number, variety: number };
/** More than this would be a list to skip, not advice. */
const MOST_BLOWS_NAMED = 3;

/** A stage's grade, the marks that made it, and what would earn one more of each. */
export function GradeReport({ report, stageName }: { report: Report; stageName: string }) {
  const unused = report.unusedBlows.slice(0, MOST_BLOWS_NAMED).map((blow) => brawlerWords.moves.names[blow]);
  const advice = unused.length > 0 ? text.unused(new Intl.ListFormat(locale()).format(unused)) : '';
  return (
    <div class="grade-report">
      <GradeSeal grade={report.grade} of={stageName} />
      <table>
        <tbody>
          {(['time', 'damage', 'variety'] as const).map((measure) => {
            const { value, marks, next } = report[measure];
            return (
              <tr key={measure}>
                <th scope="row">
                  {text.measures[measure]}
                  {next !== undefined && <small>{text.aim(FIGURE_OF[measure](next))}</small>}
                </th>
                <td>{FIGURE_OF[measure](value)}</td>
                <td>
                  <span role="img" aria-label={text.marks(marks)}>
                    {[0, 1, 2].map((mark) => (
                      <i key={mark} class="pip" data-done={mark < marks} />
                    ))}
                  </span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {(advice || report.grade === 'S') && <p class="aside">{advice || text.perfect}</p>}
    </div>
  );
}
