/** How a rival finds its way. It looks at the board as it lies, and never plays ahead. */
import type { Game } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, OUTSIDE } from '../../../rules/grid.ts';
import { headCell, reverse } from '../../../rules/snake.ts';
import { adjacent, isOpen } from '../../../rules/terrain.ts';
import type { Rival } from './rival.ts';

/** A roaming rival never cuts in closer than this ahead of the player, who would have no time to turn. */
const RIGHT_OF_WAY_CELLS = 3;

type Test = (cell: Cell) => boolean;

export const holdsBodyOf = (game: Game, seat: number, cell: Cell) =>
  game.bodies[cell]! > 0 && game.owners[cell] === seat;

/** The player does not count: a rival that charges or hunts goes straight at them. */
export const isInReach = (game: Game, cell: Cell) => isOpen(game, cell) && !holdsBodyOf(game, 1, cell);

/** Every cell that can be reached, nearest first. `before` is told where the way to each came from. */
export function* flood(
  game: Game,
  from: Cell,
  canEnter: Test,
  before = new Map<Cell, Cell>(),
): Generator<Cell> {
  for (const cell of before.set(from, OUTSIDE).keys()) {
    yield cell;
    for (const way of DIRECTIONS) {
      const next = adjacent(game, cell, way);
      if (!before.has(next) && canEnter(next)) before.set(next, cell);
    }
  }
}

/** The cells of a shortest way to the nearest one that is wanted, or none. */
export function routeTo(game: Game, from: Cell, isWanted: Test, canEnter: Test): Cell[] {
  const before = new Map<Cell, Cell>();
  for (const end of flood(game, from, canEnter, before)) {
    if (!isWanted(end)) continue;
    const route: Cell[] = [];
    for (let cell = end; cell !== from; cell = before.get(cell)!) route.unshift(cell);
    return route;
  }
  return [];
}

export const wayTo = (game: Game, rival: Rival, cell: Cell | undefined) =>
  DIRECTIONS.find((way) => adjacent(game, headCell(rival), way) === cell);

/** The cells that lie straight on from one, up to the first that is not in reach. */
export function laneFrom(game: Game, from: Cell, way: Direction): Cell[] {
  const lane: Cell[] = [];
  let cell = adjacent(game, from, way);
  for (; isInReach(game, cell) && !lane.includes(cell); cell = adjacent(game, cell, way)) lane.push(cell);
  return lane;
}

/** A rival with no way on swaps ends. */
export function backOutIfStuck(game: Game, rival: Rival): void {
  if (DIRECTIONS.some((way) => isInReach(game, adjacent(game, headCell(rival), way)))) return;
  reverse(rival);
  game.events.push({ type: 'reversed', seat: rival.seat });
}

/** A harmless step toward a cell that is wanted. If the player bars every way, it comes close and waits. */
export function roam(game: Game, rival: Rival, isWanted: Test): Direction | undefined {
  rival.mood = 'roaming';
  backOutIfStuck(game, rival);
  const [player, head] = [game.snakes[0]!, headCell(rival)];
  const ahead = laneFrom(game, headCell(player), player.heading).slice(0, RIGHT_OF_WAY_CELLS);
  const isEmpty = (cell: Cell) => isOpen(game, cell) && game.bodies[cell] === 0;
  const canEnter = (cell: Cell) => isEmpty(cell) && !ahead.includes(cell);
  // The cells ahead of the player change with every turn. To plan round them first would make it dither.
  let next: Cell | undefined;
  for (const isOnRoute of [isEmpty, canEnter, (cell: Cell) => isInReach(game, cell)]) {
    [next] = routeTo(game, head, isWanted, isOnRoute);
    if (next !== undefined && canEnter(next)) return wayTo(game, rival, next);
  }
  const ways = next === undefined ? [rival.heading, ...DIRECTIONS] : [];
  return ways.find((way) => canEnter(adjacent(game, head, way)));
}

export const forage = (game: Game, rival: Rival) =>
  roam(game, rival, (cell) => game.items.get(cell)?.kind === 'food');
