import type { Work } from '../../../platform/slices.ts';
import type { Game } from '../rules/game.ts';
import { type RunRecord, replay } from '../rules/record.ts';
import { startGame } from '../rules/start.ts';
import { timeOf } from './time.ts';

/** Steps between yields: few enough that even the heaviest take well under a frame. */
const STRIDE_STEPS = 128;
const MOST_CHECKPOINTS = 32;

/** Plays a record through the rules, and gives the state that it ends in. */
export function* playThrough(record: RunRecord, onStep?: (game: Game) => void): Work<Game> {
  const game = startGame(record.setup);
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
  const gapSteps = Math.max(8 * STRIDE_STEPS, Math.ceil(record.steps / MOST_CHECKPOINTS));
  const checkpoints = [startGame(record.setup)];
  const mealSteps: number[] = [];
  const mealTimesMs: number[] = [];
  const last = yield* playThrough(record, (game) => {
    while (mealSteps.length < game.eaten) {
      mealSteps.push(game.steps);
      mealTimesMs.push(timeOf(game));
    }
    if (game.steps % gapSteps === 0) checkpoints.push(structuredClone(game));
  });
  return {
    record,
    last,
    mealSteps,
    mealTimesMs,
    at: (step) => replay(record, structuredClone(checkpoints.findLast(({ steps }) => steps <= step)!), step),
  };
}
