import { mountCards, useAnnouncement } from '../../../shell/cards.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Card } from '../../../shell/ui/card.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { look } from '../play/board.ts';
import { boardPlayfield } from '../play/cards/playfield.ts';
import { Picture } from '../play/picture.tsx';
import { FACE_UNITS, paintFace } from '../view/thumbnails.ts';
import type { DuelSession } from './duel-session.ts';
import './duel.css';
import { matchWinner, roundWinner } from './rounds.ts';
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
  const winner = part === 'finished' ? matchWinner(series.wins.value) : roundWinner(game);
  const winnerName = winner === null ? undefined : nameOfSeat(screen.duel.seats, winner);
  const title = {
    opening: duelWords.games[screen.duel.rules].name,
    round: isPaused ? uiWords.paused : undefined,
    interval: winnerName ? duelWords.takesRound(winnerName) : duelWords.drawn,
    finished: winnerName ? duelWords.wins(winnerName) : duelWords.drawnMatch,
  }[part];
  useAnnouncement(title ?? '');
  return (
    <>
      <span hidden class="duel" data-humans={screen.humans.length} data-rules={screen.duel.rules} />
      <SeatColours seats={screen.duel.seats} showsNames={!!title && game.steps === 0} />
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
          <Standings screen={screen} />
          {isPaused && (
            <Button kind="main" onClick={() => screen.resume()}>
              {uiWords.resume}
            </Button>
          )}
          {part === 'finished' && (
            <Button kind="main" onClick={() => screen.playAgain()}>
              {uiWords.playAgain}
            </Button>
          )}
        </Card>
      )}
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
          <Picture
            width={FACE_UNITS}
            height={FACE_UNITS}
            of={[look.value]}
            paint={(context) => paintFace(context, looks[seat]!)}
          />
          <b>{words.number(wins)}</b>
          <small>{nameOfSeat(seats, seat)}</small>
        </li>
      ))}
    </ul>
  );
}
