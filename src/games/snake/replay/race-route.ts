import { tidyCode } from '../../../shell/links/code.ts';
import type { Route } from '../../../shell/screen.ts';
import type { Match } from '../play/match.ts';
import { openMatch } from '../play/routes.ts';
import type { Game } from '../rules/game.ts';
import { isPuzzle } from '../rules/setup.ts';
import type { RunState } from '../run/run.ts';
import type { Timeline } from '../run/timeline.ts';
import { USUAL_PLAY_OPTIONS } from '../setups/presets.ts';
import { beats } from '../storage/records.ts';
import { readRunCode } from '../storage/run-code.ts';
import { GhostView } from './ghost-view.ts';
import { openTimeline } from './open-timeline.ts';
import { raceWords } from './words.ts';

const text = raceWords;

export const route: Route = async (visit) => {
  const { record } = await readRunCode(visit.rest);
  if (isPuzzle(record.setup)) return { redirect: `#/puzzle/from/${tidyCode(visit.rest)}` };
  return openMatch(
    raceAgainst(await openTimeline(record, visit.left), `#/race/${tidyCode(visit.rest)}`),
    visit,
  );
};

const standingOf = ({ snakes, steps }: Game) => ({ score: snakes[0]!.score, steps });

function raceAgainst(ghost: Timeline, link: string): Match {
  const theirs = standingOf(ghost.last);
  const isBeatenBy = ({ game }: RunState) => beats(standingOf(game), theirs);

  return {
    link,
    playOptions: USUAL_PLAY_OPTIONS,
    nextSetup: () => ghost.record.setup,
    extras: { overlays: [(atlas) => new GhostView(atlas, ghost)] },
    status: ({ eaten, lastMealStep }) =>
      eaten === 0 ? '' : leadOver(ghost.mealSteps[eaten - 1], lastMealStep),
    rival: { label: text.ghost, score: theirs.score, foods: ghost.last.eaten, isBeatenBy },
    verdict: (state) =>
      isBeatenBy(state) ? text.won : beats(theirs, standingOf(state.game)) ? text.lost : text.drawn,
  };
}

function leadOver(ghostStep: number | undefined, step: number): string {
  if (ghostStep === undefined) return text.past;
  if (ghostStep === step) return text.level;
  return step < ghostStep ? text.ahead(ghostStep - step) : text.behind(step - ghostStep);
}
