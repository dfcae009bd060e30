import type { Work } from '../../../platform/slices.ts';
import { copyGame } from '../rules/copy.ts';
import type { Game } from '../rules/game.ts';
import { type RunRecord, replay } from '../rules/record.ts';
import { startGame } from '../rules/start.ts';
import { timeOf } from './time.ts';

/** Steps between yields: few enough that even the heaviest take well under a frame. */
const STRIDE_STEPS = 128;
/** What a timeline's checkpoints may take: about 8 bytes for each cell of the board, and 2 kB for the rest. */
const CHECKPOINT_BYTES = 64e6;

/** Plays a record through the rules, and gives the state that it ends in. */
export function* playThrough(
  record: RunRecord,
  onStep?: (game: Game) => void,
  game = startGame(record.setup),
): Work<Game> {
  while (game.steps < record.steps && !game.end) {
    replay(record, game, game.steps + STRIDE_STEPS, onStep && (() => onStep(game)));
    yield game.steps / record.steps;
  }
  return game;
}

/** A record that has been played through once, so that any moment of it can be had quickly. */
export interface Timeline {
  readonly record: RunRecord;
  readonly last: Game;
  /** The step at which each food was eaten. */
  readonly mealSteps: readonly number[];
  readonly mealTimesMs: readonly number[];
  /** The state at that step, as a copy that the caller may change. */
  at(step: number): Game;
}

export function* traceTimeline(record: RunRecord): Work<Timeline> {
  const room = CHECKPOINT_BYTES / (8 * record.setup.width * record.setup.height + 2000);
  const gapSteps = Math.max(2 * STRIDE_STEPS, Math.ceil(record.steps / room));
  const checkpoints: Game[] = [];
  const mealSteps: number[] = [];
  const mealTimesMs: number[] = [];
  const last = yield* playThrough(record, (game) => {
    while (mealSteps.length < game.eaten) {
      mealSteps.push(game.steps);
      mealTimesMs.push(timeOf(game));
    }
    if (game.steps % gapSteps === 0) checkpoints.push(copyGame(game));
  });
  // A copy has no events, so the step that is asked for must be played.
  function checkpointBefore(step: number): Game {
    const checkpoint = checkpoints.findLast(({ steps }) => steps < step);
    return checkpoint ? copyGame(checkpoint) : startGame(record.setup);
  }
  return {
    record,
    last,
    mealSteps,
    mealTimesMs,
    at: (step) => replay(record, checkpointBefore(step), step),
  };
}
