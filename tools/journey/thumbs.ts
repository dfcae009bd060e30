/** What a thumb can do: a quarter of a second between decisions, and never three turns in three steps. */
import type { Game } from '../../src/games/snake/rules/game.ts';
import type { Direction } from '../../src/games/snake/rules/grid.ts';
import { hooksOf } from '../../src/games/snake/rules/modifiers.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { directionOfLetter } from '../../src/games/snake/setups/picture.ts';

const DECISION_MS = 250;

export interface Thumb {
  /** Until it may decide again. */
  readonly busyMs: number;
  readonly turnsInARow: number;
}

export const RESTED: Thumb = { busyMs: 0, turnsInARow: 0 };

/** An arrow's turn is no decision. */
const isDecision = (game: Game, way: Direction) =>
  way !== game.snakes[0]!.heading && !hooksOf(game).steer.some((hook) => hook(game));

export const canSteer = (game: Game, { busyMs, turnsInARow }: Thumb, way: Direction) =>
  way === game.snakes[0]!.heading || (turnsInARow < 2 && (busyMs === 0 || !isDecision(game, way)));

/** Takes a step. A flip needs as long to take in as a decision does. */
export function steer(game: Game, { busyMs, turnsInARow }: Thumb, way: Direction): Thumb {
  const [turns, decides] = [way !== game.snakes[0]!.heading, isDecision(game, way)];
  const flips = step(game, [way]).some(({ type }) => type === 'reversed');
  return {
    busyMs: Math.max(0, (decides || flips ? DECISION_MS : busyMs) - game.stepMs),
    turnsInARow: turns ? turnsInARow + 1 : 0,
  };
}

/** Whether these moves, one of `urdl` for each step, can be steered, and win with the last. */
export function winsByThumb(setup: Setup, moves: string): boolean {
  const game = startGame(setup);
  let thumb = RESTED;
  for (const way of moves.split('').map(directionOfLetter)) {
    if (game.end || !canSteer(game, thumb, way)) return false;
    thumb = steer(game, thumb, way);
  }
  return game.end === 'won';
}
