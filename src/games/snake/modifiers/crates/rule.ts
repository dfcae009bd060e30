import { addItem, changeItem, itemAt, itemsOf, removeItem } from '../../rules/board.ts';
import { drawFairCell } from '../../rules/fairness.ts';
import { foodsOf } from '../../rules/food.ts';
import type { Game, ItemOf, Move } from '../../rules/game.ts';
import { type Cell, OUTSIDE } from '../../rules/grid.ts';
import { ITEM_TRAITS } from '../../rules/modifiers.ts';
import { pushableTo } from '../../rules/pushable.ts';
import { adjacent, isFixed } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

export const items = {
  crate: { nature: 'movable', isLit: true, pushedTo: 'goal', fields: {} as { serving: number } },
  goal: { nature: 'harmless', isLit: true, mayAppearNear: true, fields: {} as { serving: number } },
} satisfies ItemTable;

/** Pushing a crate onto its goal releases the food. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  placeFood(game, serving) {
    for (const food of foodsOf(game, serving)) changeItem(game, food, { ...food, kind: 'goal' });
    placeCrate(game, serving, pushableTo(game, goalsOf(game, serving)));
  },
  collide: (game, _outcome, move, moves) =>
    move.item?.kind === 'crate' && canPush(game, move, moves) ? 'pass' : undefined,
  afterMove(game, move) {
    const { item: crate, outcome } = move;
    if (outcome !== 'pass' || crate?.kind !== 'crate') return;
    const cell = beyondCrate(game, move);
    const under = itemAt(game, cell);
    if (under && ITEM_TRAITS[under.kind].givesWay) removeItem(game, under);
    if (under?.kind !== 'goal') return changeItem(game, crate, { ...crate, cell });
    removeItem(game, crate);
    release(game, under.serving);
  },
  repair(game) {
    const moved = game.events.flatMap((event) =>
      event.type !== 'vanished' && 'item' in event ? [event.item] : [],
    );
    const isWalledAnew = moved.some(isFixed);
    for (const crate of itemsOf(game, 'crate')) {
      if (!isWalledAnew && !moved.includes(crate)) continue;
      const isPushable = pushableTo(game, goalsOf(game, crate.serving));
      if (isPushable(crate.cell)) continue;
      removeItem(game, crate);
      placeCrate(game, crate.serving, isPushable);
    }
  },
};

const goalsOf = (game: Game, serving: number) =>
  itemsOf(game, 'goal').filter((goal) => goal.serving === serving);
const beyondCrate = (game: Game, { cell, heading }: Move) => adjacent(game, cell, heading);

function canPush(game: Game, move: Move, moves: readonly Move[]): boolean {
  const cell = beyondCrate(game, move);
  const isContested = (other: Move) =>
    other !== move &&
    (other.cell === cell ||
      other.cell === move.cell ||
      (other.item?.kind === 'crate' && beyondCrate(game, other) === cell));
  if (cell === OUTSIDE || game.bodies[cell]! > 0 || moves.some(isContested)) return false;
  const under = itemAt(game, cell);
  return (
    !under ||
    ITEM_TRAITS[under.kind].givesWay ||
    // Among placed items, any crate suits any goal.
    (under.kind === 'goal' &&
      (!!game.setup.placed || under.serving === (move.item as ItemOf<'crate'>).serving))
  );
}

function placeCrate(game: Game, serving: number, isPushable: (cell: Cell) => boolean): void {
  const cell = drawFairCell(game, `crate ${serving}`, game.steps, isPushable);
  if (cell === undefined) release(game, serving);
  else addItem(game, { kind: 'crate', cell, serving });
}

function release(game: Game, serving: number): void {
  for (const goal of goalsOf(game, serving)) {
    if (game.bodies[goal.cell] === 0) changeItem(game, goal, { ...goal, kind: 'food' });
    else removeItem(game, goal);
  }
  if (foodsOf(game, serving).length === 0) game.servingsOwed++;
}
