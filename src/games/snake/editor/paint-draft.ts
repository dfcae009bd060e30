/** A level in the game's own art. It needs no game, so it can show one that cannot be played. */
import { circle, fill, line, paintArt, placed } from '../../../platform/art.ts';
import { type Cell, RIGHT, columnOf, rowOf } from '../rules/grid.ts';
import { type Setup, cellsOfStart, isPuzzle } from '../rules/setup.ts';
import { type Art, CELL_UNITS } from '../view/art/art.ts';
import { PROPS } from '../view/art/props.ts';
import { faceOf, partsOf } from '../view/art/skins.ts';
import type { Look } from '../view/look.ts';
import { paintSegment } from '../view/segment-painter.ts';
import { groundOf } from './draft/level-ground.ts';
import { artOfItem } from './puzzle/item-art.ts';

type Paint = (context: CanvasRenderingContext2D) => void;

const TWIN_ALPHA = 0.55;
const CROSS = 'M-6-6 6 6M6-6-6 6';
const PROBLEM_MARK: Art = [
  fill('shell', circle(0, 0, 18)),
  fill('lacquer', circle(0, 0, 15)),
  line('shell', 4, CROSS),
];
const POINTER: Art = [fill('jade', 'M-4-10 8 0-4 10-1 0Z')];

export function paintDraft(
  canvas: HTMLCanvasElement,
  setup: Setup,
  look: Look,
  cellPx: number,
  problemCells: readonly Cell[] = [],
): void {
  const { palette, skin } = look;
  canvas.width = setup.width * cellPx;
  canvas.height = setup.height * cellPx;
  const context = canvas.getContext('2d')!;
  const cornerOf = (cell: Cell) => [columnOf(setup, cell) * cellPx, rowOf(setup, cell) * cellPx] as const;
  const ofArt =
    (art: Art): Paint =>
    (tile) =>
      paintArt(tile, art, palette);
  const stamp = (cells: readonly Cell[], paint: Paint, quarterTurns = 0, marginPx = 0) => {
    if (cells.length === 0) return;
    const tile = tileOf(paint, cellPx, quarterTurns, marginPx);
    for (const [x, y] of cells.map(cornerOf)) context.drawImage(tile, x - marginPx, y - marginPx);
  };

  const { starts, isWall } = groundOf(setup);
  for (const cell of isWall.keys()) {
    context.fillStyle = (columnOf(setup, cell) + rowOf(setup, cell)) % 2 ? palette.board : palette.check;
    context.fillRect(...cornerOf(cell), cellPx, cellPx);
  }
  const walls = [...isWall.keys()].filter((cell) => isWall[cell]);
  stamp(walls, ofArt(PROPS.wall));
  const items = setup.placed ?? [];
  for (const item of items) stamp([item.cell], ofArt(artOfItem(item, items, skin)), 0, cellPx >> 1);

  for (const [seat, start] of starts.entries()) {
    const turns = start.heading - RIGHT;
    const body = cellsOfStart(setup, start);
    context.globalAlpha = seat === 0 ? 1 : TWIN_ALPHA;
    if (body.length > 1) stamp(body.slice(0, 1), ofArt(partsOf(skin, 'tip')), turns, cellPx);
    for (const [segment, cell] of body.entries()) {
      const endAt = cell === start.head ? 0 : undefined;
      stamp([cell], (tile) => paintSegment(tile, look, { bend: 0, tailAt: -segment, endAt }), turns);
    }
    const pointer = isPuzzle(setup) ? [] : placed({ x: CELL_UNITS }, ...POINTER);
    stamp([start.head], ofArt([...pointer, ...faceOf(skin)]), turns, cellPx);
  }
  context.globalAlpha = 1;
  stamp(problemCells, ofArt(PROBLEM_MARK));
}

/** Painted once and copied, which keeps a board full of walls quick. */
function tileOf(paint: Paint, cellPx: number, quarterTurns: number, marginPx: number): HTMLCanvasElement {
  const side = cellPx + 2 * marginPx;
  const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = tile.getContext('2d')!;
  context.translate(side / 2, side / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.scale(cellPx / CELL_UNITS, cellPx / CELL_UNITS);
  paint(context);
  return tile;
}
