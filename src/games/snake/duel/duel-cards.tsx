import { cannotSave } from '../../../platform/storage.ts';
import { mountCards, useAnnouncement } from '../../../shell/cards.ts';
import { navigate } from '../../../shell/router.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Card } from '../../../shell/ui/card.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { isStyle } from '../bots/duel/styles.ts';
import { look } from '../play/board.ts';
import { boardPlayfield } from '../play/cards/playfield.ts';
import { Picture } from '../play/picture.tsx';
import { cardWords } from '../play/words.ts';
import { FACE_UNITS, paintFace } from '../view/thumbnails.ts';
import type { DuelSession } from './duel-session.ts';
import './duel.css';
import { RivalFace } from './ladder/rival-face.tsx';
import { LADDER_LINK, RUNGS, type Rung, rungLink, rungOf } from './ladder/rungs.ts';
import { ladderWords } from './ladder/words.ts';
import { shareRound, watchRound } from './replay/round-actions.ts';
import { roundOutcome } from './round-status.ts';
import { matchWinner } from './rounds.ts';
import { SeatColours, looksOf } from './seat-colours.tsx';
import { nameOfSeat } from './seating.ts';
import { duelWords } from './words.ts';

export const mountDuelCards = (screen: DuelSession) =>
  mountCards(
    <DuelCards screen={screen} />,
    boardPlayfield(() => screen.series.peek().run.peek().game),
  );

function DuelCards({ screen }: { screen: DuelSession }) {
  const series = screen.series.value;
  const [part, { game, phase, countdown }] = [series.part.value, series.run.value];
  const isPaused = phase.value === 'paused' && countdown.value === 0;
  const winner = matchWinner(series.wins.value);
  const nameOf = (seat: number) => nameOfSeat(screen.duel.seats, seat);
  const rung = rungOf(screen.duel.seats);
  const title = {
    opening: [...(rung ? [nameOf(1)] : []), duelWords.games[screen.duel.rules].name].join(' · '),
    round: isPaused ? uiWords.paused : undefined,
    interval: roundOutcome(game, nameOf),
    finished: winner === null ? duelWords.drawnMatch : duelWords.wins(nameOf(winner)),
  }[part];
  useAnnouncement(title ?? '');
  return (
    <>
      <span hidden class="duel" data-humans={screen.humans.length} data-rules={screen.duel.rules} />
      <SeatColours seats={screen.duel.seats} zones={title && game.steps === 0 ? 'named' : 'plain'} />
      {!title && screen.canSkip.value && (
        <section class="card standings skip" data-keep-clear>
          <Button onClick={() => screen.skipRound()}>{duelWords.skip}</Button>
        </section>
      )}
      {title && (
        <Card key={part} class="standings" ignoresInput={screen.ignoresInput.value}>
          <h2>{title}</h2>
          {game.end === 'time' && <p class="aside">{duelWords.timeUp}</p>}
          {screen.bots.hasFailed.value && (
            <p role="alert" class="aside problem">
              {duelWords.botsFailed}
            </p>
          )}
          {rung && game.steps === 0 && series.round === 0 && (
            <p class="aside">{ladderWords.rivals[rung.rival].habit}</p>
          )}
          <Standings screen={screen} />
          {isPaused && (
            <Button kind="main" onClick={() => screen.resume()}>
              {uiWords.resume}
            </Button>
          )}
          {part === 'finished' &&
            (rung && winner === 0 ? (
              <Onward beaten={rung} />
            ) : (
              <Button kind="main" onClick={() => screen.playAgain()}>
                {uiWords.playAgain}
              </Button>
            ))}
          {(isPaused || part === 'finished') && <RoundTools screen={screen} />}
        </Card>
      )}
    </>
  );
}

/** For the last round to have ended. */
function RoundTools({ screen }: { screen: DuelSession }) {
  const { lastRound } = screen.series.value;
  if (!lastRound) return null;
  const round = { duel: screen.duel, record: lastRound.record };
  return (
    <div class="button-row">
      {/* A duel that cannot be saved would be lost by leaving it. */}
      {!(screen.busy.value && cannotSave.value) && (
        <Button kind="tool" icon="watch" onClick={() => watchRound(round)}>
          {cardWords.watch}
        </Button>
      )}
      <Button kind="tool" icon="share" onClick={() => shareRound(round, lastRound.game)}>
        {uiWords.share}
      </Button>
    </div>
  );
}

function Onward({ beaten }: { beaten: Rung }) {
  const next = RUNGS[beaten.number];
  return (
    <>
      {!next && <p>{ladderWords.top}</p>}
      <Button kind="main" onClick={() => navigate(next ? rungLink(next) : LADDER_LINK)}>
        {next ? ladderWords.next(ladderWords.rivals[next.rival].name) : ladderWords.title}
      </Button>
    </>
  );
}

function Standings({ screen }: { screen: DuelSession }) {
  const { seats } = screen.duel;
  const looks = looksOf(seats);
  return (
    <ul>
      {screen.series.value.wins.value.map((wins, seat) => (
        <li key={seat}>
          {isStyle(seats[seat]!) ? (
            <RivalFace rival={seats[seat]} />
          ) : (
            <Picture
              width={FACE_UNITS}
              height={FACE_UNITS}
              of={[look.value]}
              paint={(context) => paintFace(context, looks[seat]!)}
            />
          )}
          <b>{words.number(wins)}</b>
          <small>{nameOfSeat(seats, seat)}</small>
        </li>
      ))}
    </ul>
  );
}
