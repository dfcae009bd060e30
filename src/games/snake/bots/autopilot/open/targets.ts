/** Where the snake has reason to go. */
import type { Item } from '../../../rules/game.ts';
import { type Cell, type Direction, opposite } from '../../../rules/grid.ts';
import { ITEM_TRAITS } from '../../../rules/modifiers.ts';
import { type Sight, wayBetween } from '../../bot.ts';
import type { Pathfinder } from './pathfinder.ts';

export interface Target {
  readonly cell: Cell;
  /** How to push a crate from there, and the cell that must be clear for it. */
  readonly push?: { readonly way: Direction; readonly onto: Cell };
}

export function targetsIn(sight: Sight, pathfinder: Pathfinder): Target[] {
  return [...sight.items.values()].flatMap((item): Target[] => {
    const { nature, pushedTo } = ITEM_TRAITS[item.kind];
    if (pushedTo && 'serving' in item) return nextPush(sight, pathfinder, item);
    return nature === 'prize' ? [{ cell: item.cell }] : [];
  });
}

/** The first push of a shortest way to the crate's goal that has room behind every push. */
function nextPush(sight: Sight, pathfinder: Pathfinder, crate: Item & { serving: number }): Target[] {
  const { pushedTo } = ITEM_TRAITS[crate.kind];
  const isGoal = (item?: Item) =>
    item !== undefined && item.kind === pushedTo && 'serving' in item && item.serving === crate.serving;
  const isClear = (item?: Item) => !item || ITEM_TRAITS[item.kind].givesWay === true;
  const behind = (cell: Cell, way: Direction) =>
    sight.adjacent(sight.adjacent(cell, opposite(way)), opposite(way));
  const canPushInto = (cell: Cell, way: Direction) =>
    (isGoal(sight.itemAt(cell)) || isClear(sight.itemAt(cell))) &&
    (behind(cell, way) === crate.cell || sight.isOpen(behind(cell, way)));
  const [onto] = pathfinder.route(crate.cell, canPushInto, (cell) => isGoal(sight.itemAt(cell))) ?? [];
  if (onto === undefined) return [];
  const pushed = wayBetween(sight, crate.cell, onto)!;
  return [{ cell: behind(onto, pushed), push: { way: pushed, onto } }];
}
