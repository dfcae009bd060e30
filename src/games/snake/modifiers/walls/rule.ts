import { addItem, itemAt } from '../../rules/board.ts';
import { around, drawFairCell } from '../../rules/fairness.ts';
import type { Game } from '../../rules/game.ts';
import { type Cell, DIRECTIONS, OUTSIDE } from '../../rules/grid.ts';
import { adjacent } from '../../rules/terrain.ts';
import type { Modifier } from '../rule.ts';

/** Every second food adds a wall block. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  afterEating(game) {
    const cell =
      game.eaten % 2 === 0
        ? drawFairCell(game, 'wall', game.eaten, (each) => suitsWall(game, each))
        : undefined;
    if (cell !== undefined) addItem(game, { kind: 'wall', cell });
  },
};

/** A block that touches no other cannot close a ring, and so never cuts a food off. */
function suitsWall(game: Game, cell: Cell): boolean {
  const isWall = (other: Cell) => other === OUTSIDE || itemAt(game, other)?.kind === 'wall';
  const sidesOf = (other: Cell) =>
    DIRECTIONS.map((way) => adjacent(game, other, way)).filter((side) => !isWall(side));
  const wouldBeDeadEnd = (side: Cell) => sidesOf(side).length < 3;
  return !around(game, cell).some(isWall) && !sidesOf(cell).some(wouldBeDeadEnd);
}
