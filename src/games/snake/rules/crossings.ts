import type { ModifierHooks } from '../modifiers/rule.ts';
/** How bridges and lanes come and go. Each is a square of cells, and is known by the one at its top left. */
import { addItem, isFree, itemAt, itemsOf, removeItem } from './board.ts';
import { drawFairCell, farFromHeads, isBesideCrossing, solidsChanged } from './fairness.ts';
import type { Game, Item, ItemKind } from './game.ts';
import { type Cell, cellAt, columnOf, rowOf } from './grid.ts';
import { hasTrait } from './modifiers.ts';
import { isOpen } from './terrain.ts';

const MOST_CROSSINGS = 6;

interface Crossing {
  /** Of the item in its top left cell. */
  readonly kind: ItemKind;
  readonly sideCells: number;
  /** The items that make one, given its cells in reading order. */
  readonly itemsOn: (game: Game, cells: Cell[]) => Item[];
}

export function crossingHooks({ kind, sideCells, itemsOn }: Crossing): ModifierHooks {
  const cornersOf = (game: Game) => itemsOf(game, kind).map(({ cell }) => cell);

  function cellsOf({ setup }: Game, corner: Cell, margin = 0): Cell[] {
    const side = sideCells + 2 * margin;
    return Array.from(
      { length: side * side },
      (_, index) => corner + cellAt(setup, (index % side) - margin, Math.floor(index / side) - margin),
    );
  }

  /** Twins stay each other's mirror image only if each meets the same crossings. */
  function withMirrored(game: Game, corner: Cell): Cell[] {
    if (!hasTrait(game.setup.mods, 'hasTwin')) return [corner];
    return [corner, game.bodies.length - 1 - cellsOf(game, corner).at(-1)!];
  }

  const touchesNoSolid = (game: Game, corner: Cell) =>
    cellsOf(game, corner, 1).every((cell) => isOpen(game, cell));

  function fits(game: Game, corner: Cell, isFar: (cell: Cell) => boolean): boolean {
    const { setup } = game;
    const [x, y] = [columnOf(setup, corner), rowOf(setup, corner)];
    if (x < 1 || y < 1 || x + sideCells >= setup.width || y + sideCells >= setup.height) return false;
    const isClear = (cell: Cell) => isFree(game, cell) && isFar(cell) && !isBesideCrossing(game, cell);
    const corners = withMirrored(game, corner);
    const mirrored = corners.slice(1).flatMap((each) => cellsOf(game, each));
    return (
      corners.every((each) => cellsOf(game, each).every(isClear) && touchesNoSolid(game, each)) &&
      !cellsOf(game, corner, 1).some((cell) => mirrored.includes(cell))
    );
  }

  function remove(game: Game, corner: Cell): void {
    for (const cell of cellsOf(game, corner)) removeItem(game, itemAt(game, cell)!);
  }

  return {
    afterEating(game) {
      if (game.setup.placed || game.eaten % 2 !== 0) return;
      const isFar = farFromHeads(game);
      const corner = drawFairCell(game, kind, game.eaten, (each) => fits(game, each, isFar));
      if (corner === undefined) return;
      for (const each of withMirrored(game, corner))
        for (const item of itemsOn(game, cellsOf(game, each))) addItem(game, item);
      for (const oldest of cornersOf(game).slice(0, -MOST_CROSSINGS)) remove(game, oldest);
    },
    afterStep(game) {
      if (game.servingsOwed > 0 && game.freeCells === 0)
        for (const corner of cornersOf(game)) remove(game, corner);
    },
    repair(game) {
      if (!solidsChanged(game)) return;
      for (const corner of cornersOf(game))
        if (!withMirrored(game, corner).every((each) => touchesNoSolid(game, each))) remove(game, corner);
    },
  };
}
