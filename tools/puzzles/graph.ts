import { StateSpace, WON } from '../../src/games/snake/puzzles/solver/state-space.ts';
import { MEAL_KINDS } from '../../src/games/snake/rules/food.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS, distance } from '../../src/games/snake/rules/grid.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { headCell } from '../../src/games/snake/rules/snake.ts';

/** Every position of a puzzle, and every move. */
export interface Graph {
  readonly size: number;
  /** Four for each position: where each direction leads, or `REFUSED` or `WON`. */
  readonly moves: readonly number[];
  /** The fewest moves from the start. */
  readonly depths: readonly number[];
  readonly mealsLeft: readonly number[];
  /** How far from done it looks to someone who does not think ahead. */
  readonly looks: readonly number[];
}

/** Gives nothing if there are more positions than `mostStates`, or no solution within `mostPar`. */
export function graphOf(setup: Setup, mostStates: number, mostPar = Infinity): Graph | undefined {
  const space = new StateSpace(setup);
  if (space.game.end) return undefined;
  space.positionOf(space.game);
  const [moves, depths, mealsLeft, looks]: [number[], number[], number[], number[]] = [[], [0], [], []];
  let isSolved = false;
  for (let position = 0; position < space.size; position++) {
    if (space.size > mostStates || (!isSolved && depths[position]! >= mostPar)) return undefined;
    const game = space.load(position);
    mealsLeft.push(MEAL_KINDS.reduce((sum, kind) => sum + (game.kinds[kind]?.size ?? 0), 0));
    looks.push(mealsLeft[position]! * 24 + distanceToGo(game));
    for (const direction of DIRECTIONS) {
      const next = space.next(position, direction);
      moves.push(next);
      if (next === depths.length) depths.push(depths[position]! + 1);
      isSolved ||= next === WON;
    }
  }
  return isSolved ? { size: space.size, moves, depths, mealsLeft, looks } : undefined;
}

/** As the crow flies, to the nearest thing that seems worth going for. */
function distanceToGo({ setup, snakes, kinds, foods }: Game): number {
  let least = 23;
  for (const snake of snakes) {
    const head = headCell(snake);
    for (const targets of [foods, kinds.key, kinds.exit])
      for (const { cell } of targets ?? []) least = Math.min(least, distance(setup, head, cell));
    for (const crate of kinds.crate ?? [])
      for (const goal of kinds.goal ?? [])
        least = Math.min(
          least,
          distance(setup, head, crate.cell) + 2 * distance(setup, crate.cell, goal.cell),
        );
  }
  return least;
}

/** For each position, the fewest moves to a win, or `Infinity` if it is lost. */
export function movesToWin({ size, moves }: Graph): Float64Array {
  // The moves into each position, as linked lists.
  const [latestInto, earlier] = [new Int32Array(size).fill(-1), new Int32Array(moves.length)];
  const toWin = new Float64Array(size).fill(Infinity);
  const queue: number[] = [];
  for (let move = 0; move < moves.length; move++) {
    const next = moves[move]!;
    if (next >= 0) {
      earlier[move] = latestInto[next]!;
      latestInto[next] = move;
    } else if (next === WON) {
      toWin[move >> 2] = 1;
      queue.push(move >> 2);
    }
  }
  for (const position of queue) {
    for (let move = latestInto[position]!; move >= 0; move = earlier[move]!) {
      if (toWin[move >> 2] !== Infinity) continue;
      toWin[move >> 2] = toWin[position]! + 1;
      queue.push(move >> 2);
    }
  }
  return toWin;
}
