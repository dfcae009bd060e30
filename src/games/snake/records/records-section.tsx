import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { read } from '../../../platform/database.ts';
import type { Transaction } from '../../../platform/transaction.ts';
import { pageWords } from '../../../shell/menu/words.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import type { Route } from '../../../shell/screen.ts';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { Figures } from '../../../shell/ui/figures.tsx';
import { Icon } from '../../../shell/ui/icon.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import { words } from '../../../shell/words.ts';
import { AWARD_NAMES } from '../achievements/achievements.ts';
import { awardWords } from '../achievements/words.ts';
import { listingOf } from '../play/listing.tsx';
import { raceRun, sharedRunOf, watchRun } from '../play/run-actions.ts';
import { cardWords } from '../play/words.ts';
import { SPLIT_FOODS, setsRecords } from '../run/stats.ts';
import { type Totals, awards, bests, readTotals, recentRuns } from '../storage/records.ts';
import { type KeptRun, newestFirst } from '../storage/stored-run.ts';

const text = keepingWords.records;
const FIRST_ROWS = 4;
const MORE_ROWS = 25;
const CHARTED_RUNS = 20;

async function readRecords(store: Transaction) {
  return {
    totals: await readTotals(store),
    recent: newestFirst((await store.all(recentRuns)).values()),
    bests: [...(await store.all(bests)).values()].toSorted((a, b) => b.run.at - a.run.at),
    awards: await store.all(awards),
  };
}

export const route: Route = async () => {
  const records = await read(readRecords);
  return {
    page: (
      <Page title={pageWords.menu.records}>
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
          <Rows entries={records.recent}>{(run) => <PlayedRow key={run.id} run={run} />}</Rows>
        </section>
        <section class="sheet">
          <h2>{text.bests}</h2>
          <Rows entries={records.bests}>
            {({ run, splitsMs }) => (
              <PlayedRow
                key={run.id}
                run={run}
                details={splitsMs
                  .slice(0, SPLIT_FOODS.length)
                  .map((ms, split) => text.split(SPLIT_FOODS[split]!, ms))}
              />
            )}
          </Rows>
        </section>
        <Awards earned={records.awards} />
      </Page>
    ),
  };
};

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

function Rows<T>({ entries, children }: { entries: T[]; children: (entry: T) => ComponentChild }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  if (entries.length === 0) return <p class="aside">{text.none}</p>;
  return (
    <>
      <ul class="runs">{entries.slice(0, shown).map(children)}</ul>
      {shown < entries.length && <Button onClick={() => setShown(shown + MORE_ROWS)}>{text.more}</Button>}
    </>
  );
}

function PlayedRow({ run, details }: { run: KeptRun; details?: string[] }) {
  return (
    <Row {...listingOf(run, details)}>
      <IconButton icon="watch" label={cardWords.watch} onClick={() => watchRun(run)} />
      <IconButton
        icon="race"
        label={keepingWords.watch.raceIt}
        onClick={() => raceRun(() => sharedRunOf(run))}
      />
    </Row>
  );
}

function Awards({ earned }: { earned: Map<string, number> }) {
  return (
    <section class="sheet wide">
      <h2>{text.awards(AWARD_NAMES.filter((name) => earned.has(name)).length, AWARD_NAMES.length)}</h2>
      <ul class="awards">
        {AWARD_NAMES.map((name) => (
          <li key={name} class={earned.has(name) ? 'earned' : ''}>
            <Icon name="star" />
            <span>
              {awardWords[name].name}
              {earned.has(name) && ` · ${keepingWords.day(earned.get(name)!)}`}
              <small>{awardWords[name].about}</small>
            </span>
          </li>
        ))}
      </ul>
      <p class="aside">{text.awardRules}</p>
    </section>
  );
}
