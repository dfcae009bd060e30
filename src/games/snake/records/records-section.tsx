import type { ComponentChild } from 'preact';
import { read } from '../../../platform/database.ts';
import type { Transaction } from '../../../platform/transaction.ts';
import { day } from '../../../shell/i18n/format.ts';
import { IconButton } from '../../../shell/ui/button.tsx';
import { Figures } from '../../../shell/ui/figures.tsx';
import { Icon } from '../../../shell/ui/icon.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import { Rows } from '../../../shell/ui/rows.tsx';
import { words } from '../../../shell/words.ts';
import { ACHIEVEMENT_NAMES } from '../achievements/achievements.ts';
import { achievementWords } from '../achievements/words.ts';
import { RACE_ICON } from '../play/icons.ts';
import '../play/levels/stars.css';
import { listingOf } from '../play/listing.tsx';
import { raceRun, sharedRunOf, watchRun } from '../play/run-actions.ts';
import { cardWords } from '../play/words.ts';
import { SPLIT_FOODS, setsRecords } from '../run/stats.ts';
import {
  type Best,
  type Totals,
  achievements,
  bests,
  quickest,
  readTotals,
  recentRuns,
} from '../storage/records.ts';
import { type StoredRun, newestFirst } from '../storage/stored-run.ts';
import { runWords } from '../storage/words.ts';
import './records.css';
import { recordWords } from './words.ts';

const text = recordWords;
const CHARTED_RUNS = 20;

/** A quickest win takes the place of its setup's best score, unless that was made on a level. */
async function readBests(store: Transaction): Promise<Best[]> {
  const wins = await store.all(quickest);
  const scores = [...(await store.all(bests))]
    .filter(([key, { run }]) => !(wins.has(key) && (run.timeMs || run.link.startsWith('#/snake'))))
    .map(([, best]) => best);
  return [...scores, ...[...wins.values()].map((run) => ({ run, splitsMs: [] }))];
}

async function readRecords(store: Transaction) {
  return {
    totals: await readTotals(store),
    recent: newestFirst((await store.all(recentRuns)).values()),
    bests: (await readBests(store)).toSorted((a, b) => b.run.at - a.run.at),
    achievements: await store.all(achievements),
  };
}

export async function loadSection(): Promise<ComponentChild> {
  const records = await read(readRecords);
  const [recentRows, bestRows] = await Promise.all([
    Promise.all(records.recent.map((run) => rowOf(run))),
    Promise.all(records.bests.map(({ run, splitsMs }) => rowOf(run, describeSplits(splitsMs)))),
  ]);
  return (
    <>
      <section class="sheet">
        <TotalFigures {...records.totals} />
        <h2>{text.recent}</h2>
        <Chart
          scores={records.recent
            .filter(({ facts }) => setsRecords(facts))
            .slice(0, CHARTED_RUNS)
            .map(({ score }) => score)
            .toReversed()}
        />
        <Rows rows={recentRows} none={text.none} />
      </section>
      <section class="sheet">
        <h2>{text.bests}</h2>
        <Rows rows={bestRows} none={text.none} />
      </section>
      <Achievements earned={records.achievements} />
    </>
  );
}

function TotalFigures({ runs, foods, wins, ms }: Totals) {
  const minutes = Math.round(ms / 60_000);
  return (
    <Figures
      leading={0}
      of={{ [text.runs]: runs, [text.foods]: foods, [text.wins]: wins, [text.time]: minutes }}
    />
  );
}

function Chart({ scores }: { scores: number[] }) {
  if (scores.length === 0) return null;
  const [top, pitch, height] = [Math.max(1, ...scores), 16, 70];
  return (
    <svg
      class="chart"
      viewBox={`0 -14 ${CHARTED_RUNS * pitch} ${height + 15}`}
      role="img"
      aria-label={text.chart(scores)}
    >
      <path class="base" d={`M0 ${height}H${CHARTED_RUNS * pitch}`} />
      {scores.map((score, index) => {
        const [x, y] = [(index + 0.5) * pitch, (height - 2) * (1 - score / top)];
        const isTop = index === scores.lastIndexOf(top);
        return (
          <g key={index} class={isTop ? 'top' : ''}>
            <path
              d={`M${x - 6} ${height}V${Math.min(height, y + 4)}L${x} ${y}L${x + 6} ${Math.min(height, y + 4)}V${height}Z`}
            />
            {(isTop || index === scores.length - 1) && (
              <text x={x} y={y - 3}>
                {words.number(score)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

const describeSplits = (splitsMs: readonly number[]) =>
  splitsMs.slice(0, SPLIT_FOODS.length).map((ms, split) => text.split(SPLIT_FOODS[split]!, ms));

async function rowOf(run: StoredRun, details?: string[]) {
  return (
    <Row key={run.id} {...await listingOf(run, details)}>
      <IconButton icon="watch" label={cardWords.watch} onClick={() => watchRun(run)} />
      <IconButton icon={RACE_ICON} label={runWords.raceIt} onClick={() => raceRun(() => sharedRunOf(run))} />
    </Row>
  );
}

function Achievements({ earned }: { earned: Map<string, number> }) {
  return (
    <section class="sheet wide">
      <h2>
        {text.achievements(
          ACHIEVEMENT_NAMES.filter((name) => earned.has(name)).length,
          ACHIEVEMENT_NAMES.length,
        )}
      </h2>
      <ul class="rows awards stars">
        {ACHIEVEMENT_NAMES.map((name) => (
          <li key={name} class={earned.has(name) ? 'earned' : ''}>
            <Icon name="star" />
            <span>
              {achievementWords[name].name}
              {earned.has(name) && ` · ${day(earned.get(name)!)}`}
              <small>{achievementWords[name].about}</small>
            </span>
          </li>
        ))}
      </ul>
      <p class="aside">{text.achievementRules}</p>
    </section>
  );
}
