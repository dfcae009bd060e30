import { figureOf } from '../play/describe.ts';
import type { Match } from '../play/match.ts';
import type { Game } from '../rules/game.ts';
import type { RunState } from '../run/run.ts';
import { inSeconds, lastMealTime, winningTime } from '../run/time.ts';
import type { Timeline } from '../run/timeline.ts';
import { USUAL_PLAY_OPTIONS } from '../setups/presets.ts';
import { outdoes } from '../storage/records.ts';
import { runWords } from '../storage/words.ts';
import { GhostView } from './ghost-view.ts';
import { raceWords as text } from './words.ts';

const standingOf = (game: Game) => ({
  score: game.snakes[0]!.score,
  steps: game.steps,
  timeMs: winningTime(game),
});

export function raceAgainst(ghost: Timeline, link: string): Match {
  const theirs = standingOf(ghost.last);
  const isBeatenBy = ({ game }: RunState) => outdoes(standingOf(game), theirs);

  return {
    link,
    playOptions: USUAL_PLAY_OPTIONS,
    nextSetup: () => ghost.record.setup,
    extras: { overlays: [(atlas) => new GhostView(atlas, ghost)] },
    status: (game) => (game.eaten === 0 ? '' : leadOver(ghost, game)),
    toBeat: {
      label: text.ghost,
      score: figureOf(theirs),
      record: ghost.record,
      foods: ghost.last.eaten,
      isBeatenBy,
    },
    verdict: (state) =>
      isBeatenBy(state) ? text.won : outdoes(theirs, standingOf(state.game)) ? text.lost : text.drawn,
  };
}

/** At the latest food: in time if there is a goal, and otherwise in steps. */
function leadOver({ mealSteps, mealTimesMs }: Timeline, game: Game): string {
  const isTimed = game.setup.goal > 0;
  const theirs = (isTimed ? mealTimesMs : mealSteps)[game.eaten - 1];
  if (theirs === undefined) return text.past;
  const lead = theirs - (isTimed ? lastMealTime(game) : game.lastMealStep);
  if (lead === 0) return text.level;
  const gap = isTimed ? text.seconds(inSeconds(Math.abs(lead))) : runWords.steps(Math.abs(lead));
  return lead > 0 ? text.ahead(gap) : text.behind(gap);
}
