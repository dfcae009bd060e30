/** Where the snake has reason to go. */
import type { Item } from '../../../rules/game.ts';
import { type Cell, type Direction, opposite } from '../../../rules/grid.ts';
import { type Sight, wayBetween } from '../../bot.ts';
import type { Pathfinder } from './pathfinder.ts';

export interface Target {
  readonly cell: Cell;
  /** How to push a crate from there, and the cell that must be clear for it. */
  readonly push?: { readonly way: Direction; readonly onto: Cell };
}

const PRIZES: readonly Item['kind'][] = ['food', 'key', 'bonus'];

export function targetsIn(sight: Sight, pathfinder: Pathfinder): Target[] {
  return [...sight.items.values()].flatMap((item): Target[] => {
    if (item.kind === 'crate') return nextPush(sight, pathfinder, item);
    return PRIZES.includes(item.kind) ? [{ cell: item.cell }] : [];
  });
}

/** The first push of a shortest way to the crate's goal that has room behind every push. */
function nextPush(sight: Sight, pathfinder: Pathfinder, crate: Item & { serving: number }): Target[] {
  const isGoal = (cell: Cell) => {
    const item = sight.itemAt(cell);
    return item?.kind === 'goal' && item.serving === crate.serving;
  };
  const behind = (cell: Cell, way: Direction) =>
    sight.adjacent(sight.adjacent(cell, opposite(way)), opposite(way));
  const canPushInto = (cell: Cell, way: Direction) =>
    (isGoal(cell) || !sight.itemAt(cell) || sight.itemAt(cell)?.kind === 'arrow') &&
    (behind(cell, way) === crate.cell || sight.isOpen(behind(cell, way)));
  const [onto] = pathfinder.route(crate.cell, canPushInto, isGoal) ?? [];
  if (onto === undefined) return [];
  const pushed = wayBetween(sight, crate.cell, onto)!;
  return [{ cell: behind(onto, pushed), push: { way: pushed, onto } }];
}
