import { navigate } from '../../../../shell/router.ts';
import type { Route } from '../../../../shell/screen.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { words } from '../../../../shell/words.ts';
import { openTimeline } from '../../play/watching/open-timeline.ts';
import { ReplaySession, type Showing } from '../../play/watching/replay-session.ts';
import type { Game } from '../../rules/game.ts';
import '../duel.css';
import { rungLink, rungOf } from '../ladder/rungs.ts';
import { duelLink } from '../link.ts';
import { loadDuel } from '../looks.ts';
import { roundOutcome, stepsOrFoods } from '../round-status.ts';
import { SeatColours } from '../seat-colours.tsx';
import { nameOfSeat, onlookersName } from '../seating.ts';
import { duelWords } from '../words.ts';
import { shareRound, watchedFromDuel } from './round-actions.ts';
import { type SharedRound, readRoundCode } from './round-code.ts';

export const route: Route = async ({ rest, left }) => {
  const round = await readRoundCode(rest);
  const [timeline, loaded] = await Promise.all([openTimeline(round.record, left), loadDuel(round.duel)]);
  const showing = roundShowing(round, timeline.last, rest === watchedFromDuel.peek());
  return { screen: () => new ReplaySession(timeline, loaded, showing) };
};

function roundShowing(round: SharedRound, last: Game, isOwn: boolean): Showing {
  const { duel } = round;
  const nameOf = (seat: number) => (isOwn ? nameOfSeat : onlookersName)(duel.seats, seat);
  // More than two names are wider than a phone.
  const title = duel.seats.length > 2 ? duelWords.games[duel.rules].name : `${nameOf(0)} · ${nameOf(1)}`;
  const rung = rungOf(duel.seats);
  return {
    scoreOf: stepsOrFoods,
    best: [last.steps, duelWords.steps],
    statusOf: (game) => (game.end ? roundOutcome(game, nameOf) : title),
    toolsFor: () => (
      <div class="button-row duel">
        <SeatColours seats={duel.seats} zones="none" />
        {isOwn ? (
          <Button kind="tool" icon="back" onClick={() => history.back()}>
            {words.back}
          </Button>
        ) : (
          <Button
            kind="tool"
            icon="play"
            onClick={() => navigate(rung ? rungLink(rung) : duelLink(duel), { fresh: true })}
          >
            {duelWords.playThis}
          </Button>
        )}
        <Button kind="tool" icon="share" onClick={() => shareRound(round, last)}>
          {uiWords.share}
        </Button>
      </div>
    ),
  };
}
