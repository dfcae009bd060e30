import { mountCards } from '../../../shell/cards.ts';
import { useAnnouncement } from '../../../shell/ui/announcement.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { words } from '../../../shell/words.ts';
import { look } from '../play/board.ts';
import { Picture } from '../play/picture.tsx';
import { cardWords } from '../play/words.ts';
import { rivalLooks } from '../view/rival-looks.ts';
import { FACE_UNITS, paintFace } from '../view/vignettes.ts';
import type { DuelScreen } from './duel-session.ts';
import { matchWinner, roundWinner } from './rounds.ts';
import './duel.css';
import { nameOfSeat } from './seating.ts';
import { duelWords } from './words.ts';

export const mountDuelCards = (screen: DuelScreen) => mountCards(<DuelCards screen={screen} />);

function DuelCards({ screen }: { screen: DuelScreen }) {
  const series = screen.series.value;
  const [stage, { game, phase, countdown }] = [series.stage.value, series.run.value];
  const isPaused = phase.value === 'paused' && countdown.value === 0;
  const winner = stage === 'finished' ? matchWinner(series.wins.value) : roundWinner(game);
  const winnerName = winner === null ? undefined : nameOfSeat(screen.duel.seats, winner);
  const title = {
    opening: duelWords.games[screen.duel.rules].name,
    round: isPaused ? cardWords.paused : undefined,
    interval: winnerName ? duelWords.takesRound(winnerName) : duelWords.drawn,
    finished: winnerName ? duelWords.wins(winnerName) : duelWords.drawnMatch,
  }[stage];
  useAnnouncement(title ?? '');
  return (
    <>
      <span hidden class="duel" data-humans={screen.humans.length} data-rules={screen.duel.rules} />
      {title && (
        <section key={stage} class="card standings">
          <h2>{title}</h2>
          {game.end === 'time' && <p class="aside">{duelWords.timeUp}</p>}
          <Standings screen={screen} />
          {isPaused && (
            <Button kind="main" onClick={() => screen.resume()}>
              {cardWords.resume}
            </Button>
          )}
          {stage === 'finished' && (
            <Button kind="main" onClick={() => screen.begin()}>
              {cardWords.playAgain}
            </Button>
          )}
        </section>
      )}
    </>
  );
}

function Standings({ screen }: { screen: DuelScreen }) {
  const { seats } = screen.duel;
  const looks = [look.value, ...rivalLooks(look.value, seats.length - 1)];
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
