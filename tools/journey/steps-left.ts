/** The fewest steps in which a head could touch all that it must, if no body were in its way. */
import { MEAL_KINDS } from '../../src/games/snake/rules/food.ts';
import type { Game, ItemKind } from '../../src/games/snake/rules/game.ts';
import { type Cell, DIRECTIONS, OUTSIDE } from '../../src/games/snake/rules/grid.ts';
import { hasTrait } from '../../src/games/snake/rules/modifiers.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { headCell } from '../../src/games/snake/rules/snake.ts';
import { adjacent, isFixed } from '../../src/games/snake/rules/terrain.ts';
import { itemsBesideWalls } from './position.ts';

const FAR_STEPS = 999;
const TO_TOUCH = new Set<ItemKind>([...MEAL_KINDS, 'key', 'crate', 'exit', 'closedExit']);

/** Otherwise it is only a guess: foods are yet to come, or they move, or the head leaps to the tail. */
export const isNeverTooHigh = ({ placed, mods }: Setup) =>
  !!placed && !mods.some((name) => name === 'flying' || name === 'magnet' || name === 'flip');

/** From each cell to each. The two ends of a portal count as one cell, and so do a cell and its twin's. */
function distancesOn(game: Game): Uint16Array[] {
  const { walls, mods } = game.setup;
  const cells = [...game.bodies.keys()];
  const table = cells.map((from) => {
    const row = new Uint16Array(cells.length).fill(FAR_STEPS);
    for (const way of DIRECTIONS) {
      const to = adjacent(game, from, way);
      if (to !== OUTSIDE && !walls.includes(from) && !walls.includes(to)) row[to] = 1;
    }
    row[from] = 0;
    if (hasTrait(mods, 'hasTwin')) row[cells.length - 1 - from] = 0;
    return row;
  });
  for (const a of game.foods)
    for (const b of game.foods) if (a.serving === b.serving) table[a.cell]![b.cell] = 0;
  for (const [via, onward] of table.entries())
    for (const row of table)
      for (let to = 0; row[via]! < FAR_STEPS && to < row.length; to++)
        row[to] = Math.min(row[to]!, row[via]! + onward[to]!);
  return table;
}

/** The length of the shortest tree that joins the cells, which no route through them can beat. */
function spanningSteps(table: Uint16Array[], cells: readonly Cell[]): number {
  const gaps = new Map(cells.map((cell, index) => [cell, index === 0 ? 0 : FAR_STEPS]));
  let total = 0;
  while (gaps.size > 0) {
    const [nearest, gap] = [...gaps].reduce((best, each) => (each[1] < best[1] ? each : best));
    total += gap;
    gaps.delete(nearest);
    for (const [cell, before] of gaps) gaps.set(cell, Math.min(before, table[nearest]![cell]!));
  }
  return total;
}

/** It holds for any game with the same items, wherever its snake is. */
export type StepsLeft = (game: Game) => number;

export function stepsLeftOn(start: Game): (game: Game) => StepsLeft {
  const table = distancesOn(start);
  return (withItems) => {
    const items = itemsBesideWalls(withItems).filter(({ kind }) => TO_TOUCH.has(kind));
    const between = spanningSteps(
      table,
      items.map(({ cell }) => cell),
    );
    const firsts = items.filter((item) => !isFixed(item));
    return ({ snakes }) => {
      const row = table[headCell(snakes[0]!)]!;
      return between + firsts.reduce((least, { cell }) => Math.min(least, row[cell]!), FAR_STEPS);
    };
  };
}
