import { read } from '../../../platform/database.ts';
import { day } from '../../../shell/i18n/format.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { Row } from '../../../shell/ui/row.tsx';
import { Rows } from '../../../shell/ui/rows.tsx';
import { LadderSheet } from './ladder/ladder-sheet.tsx';
import { climbOf } from './ladder/progress.ts';
import { DUEL_ICON, scoresOf } from './menu.tsx';
import { type DuelResult, againstBots, readDuelResults } from './results.ts';
import { matchWinner } from './rounds.ts';
import { nameOfSeat } from './seating.ts';
import { duelWords as text } from './words.ts';

const MOST_ROWS = 50;

function rowOf({ at, rules, seats, wins }: DuelResult, place: number) {
  const winner = matchWinner(wins);
  return (
    <Row
      key={place}
      badge={<Icon name={DUEL_ICON} />}
      title={winner === null ? text.drawnMatch : text.wins(nameOfSeat(seats, winner))}
      details={[day(at), text.games[rules].name, ...scoresOf(seats, wins)]}
    />
  );
}

export async function loadSection() {
  const results = await read(readDuelResults);
  const { played, won } = againstBots(results);
  return (
    <>
      <LadderSheet climb={climbOf(results)} />
      <section class="sheet">
        <h2>{text.title}</h2>
        {played > 0 && <p>{text.records.againstBots(won, played)}</p>}
        <Rows rows={results.slice(0, MOST_ROWS).map(rowOf)} none={text.records.none} />
      </section>
    </>
  );
}
