/**
 * The yardstick of a level: a player who takes the shortest way to the nearest food, and thinks no further. It finds that
 * way with the real rules, so it waits for its tail, fetches keys, pushes crates and respects guards. It has no clock.
 */
import type { Game } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS, type Direction, turned } from '../../src/games/snake/rules/grid.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { choresLeft, copyForStep, isLost, placeAfter, safeWays } from './position.ts';

/** It gives up after finding no way to anything this many times in a row. */
const MOST_WAITS = 5;
/** Crates that are stuck can be shuffled about without end. */
const MOST_POSITIONS = 2500;

/** Which way it prefers, when two are as short: from each direction, clockwise and back. */
export const TIE_BREAKS = DIRECTIONS.flatMap((first) =>
  [1, -1].map((turn) => DIRECTIONS.map((place) => turned(first, place * turn))),
);

/** The game at its next meal, key or delivery. With none in reach, it is as far on as the snake can stay alive. */
function nextPrize(from: Game, tieBreak: readonly Direction[]): { game: Game; isPrize: boolean } {
  const seen = new Set<number>();
  const queue = [from];
  for (const before of queue)
    for (const way of safeWays(before, tieBreak)) {
      const place = placeAfter(before, way);
      if (seen.has(place) || seen.size >= MOST_POSITIONS) continue;
      seen.add(place);
      const game = copyForStep(before, way);
      step(game, [way]);
      if (isLost(game)) continue;
      if (game.end || choresLeft(game) < choresLeft(from)) return { game, isPrize: true };
      queue.push(game);
    }
  return { game: queue.at(-1)!, isPrize: false };
}

/** The game at the last prize that it reaches, which is the win if it wins. The setup's modifiers must have been loaded. */
export function playNearestFood(setup: Setup, tieBreak: readonly Direction[]): Game {
  let game = startGame(setup);
  let atLastPrize = game;
  for (let waits = 0; !game.end && waits < MOST_WAITS; waits++) {
    const next = nextPrize(game, tieBreak);
    game = next.game;
    if (next.isPrize) [atLastPrize, waits] = [game, 0];
  }
  return atLastPrize;
}
