import { part } from '../../../../shell/page-parts.ts';
import type { Playfield } from '../../../../shell/ui/floating.ts';
import { type Box, COST_OF_HIDING, type Obstacle, centreOf } from '../../../../shell/ui/placement.ts';
import type { Game } from '../../rules/game.ts';
import { type Cell, columnOf, rowOf } from '../../rules/grid.ts';
import { ITEM_TRAITS } from '../../rules/modifiers.ts';
import { cellsOf, headCell } from '../../rules/snake.ts';
import { boardParts } from '../hud.ts';
import { crashPoint } from './crash-mark.tsx';

/** How many foods and the like are worth keeping clear of one by one. */
const MOST_PIECES = 20;
/** Enough of a body to show which way it is going. */
const NECK_CELLS = 6;

/** The least size of the crash mark, which the style sheet sets. */
const MARK = { px: 24, cells: 1.7 };

/** What cards and notices should leave in view on Snake's board. */
export const boardPlayfield = (currentGame: () => Game): Playfield => ({
  home() {
    const pad = part('pad').getBoundingClientRect();
    return pad.height > 0 ? centreOf(pad) : { x: innerWidth / 2, y: innerHeight };
  },
  obstacles: () => obstaclesOf(currentGame()),
});

function obstaclesOf(game: Game): Obstacle[] {
  const { setup, snakes, items } = game;
  const board = boardParts.board.getBoundingClientRect();
  const framePx = boardParts.board.clientLeft;
  const cellPx = (board.width - 2 * framePx) / setup.width;
  const square = ({ x, y }: { x: number; y: number }, sideCells: number): Box => ({
    x: board.x + framePx + (x - sideCells / 2) * cellPx,
    y: board.y + framePx + (y - sideCells / 2) * cellPx,
    width: sideCells * cellPx,
    height: sideCells * cellPx,
  });
  const around = (cell: Cell, reachCells: number) =>
    square({ x: columnOf(setup, cell) + 0.5, y: rowOf(setup, cell) + 0.5 }, 1 + 2 * reachCells);
  const crash = crashPoint(game);
  const things = [...items.values()]
    .filter(({ kind }) => ITEM_TRAITS[kind].nature !== 'fixed')
    .map(({ cell }) => cell);
  const necks = snakes.flatMap((snake) => cellsOf(snake).slice(1, NECK_CELLS));
  const pieces = game.end ? [] : [...necks, ...things].slice(0, MOST_PIECES);
  return [
    // A new game is looked over as a whole.
    { box: board, cost: game.steps === 0 ? 2 * COST_OF_HIDING.piece : COST_OF_HIDING.field },
    ...pieces.map((cell) => ({ box: around(cell, 0), cost: COST_OF_HIDING.piece })),
    ...snakes.flatMap((snake) => [
      { box: around(headCell(snake), 0), cost: COST_OF_HIDING.vital },
      { box: around(headCell(snake), 1), cost: COST_OF_HIDING.piece },
    ]),
    ...(crash
      ? [
          {
            box: square(crash, Math.max(MARK.px / cellPx, crash.isEdge ? 0 : MARK.cells)),
            cost: COST_OF_HIDING.vital,
          },
        ]
      : []),
  ];
}
