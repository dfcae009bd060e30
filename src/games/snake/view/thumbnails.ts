/** Small pictures of a look, for menus and cards. Each is painted about its centre. */
import { circle, fill, paintArt, placed, rosette } from '../../../platform/art.ts';
import { type Art, CELL_UNITS } from './art/art.ts';
import { PROPS } from './art/props.ts';
import { faceOf, partsOf } from './art/skins.ts';
import type { Look } from './look.ts';
import { paintSegment } from './segment-painter.ts';
import type { Bend } from './track.ts';

type Context = CanvasRenderingContext2D;

export const PORTRAIT_UNITS = 124;

export function paintPortrait(context: Context, look: Look, won: boolean): void {
  const face = partsOf(look.skin, 'head', won ? 'gladEyes' : 'dazedEyes');
  const art = [
    ...rosette(16, fill('gold', circle(0, -50, 11))),
    fill('pine', circle(0, 0, 51)),
    ...placed({ y: -8, degrees: 90 }, ...placed({ x: 38 }, ...partsOf(look.skin, 'tongue')), ...face),
    ...placed({ x: -35, y: 20, scale: 0.7 }, ...PROPS.star),
    ...placed({ x: 35, y: 20, scale: 0.7 }, ...PROPS.star),
  ];
  paintArt(context, art, look.palette);
}

export const FACE_UNITS = 92;

export function paintFace(context: Context, look: Look): void {
  paintArt(context, placed({ degrees: 90, y: -6 }, ...faceOf(look.skin)), look.palette);
}

export const SAMPLE_UNITS = { width: 216, height: 180 };

/** Column, row, quarter turns and bend of each cell, from the tail. */
const SAMPLE_BODY: [number, number, number, Bend][] = [
  [1.5, 1, 2, 0],
  [0.5, 1, 2, 0],
  [-0.5, 1, 2, 0],
  [-1.5, 1, 2, 1],
  [-1.5, 0, 3, 0],
  [-1.5, -1, 3, 1],
  [-0.5, -1, 0, 0],
];

/** A short snake and its food on a patch of board. */
export function paintSample(context: Context, look: Look): void {
  for (const [segment, [column, row, quarterTurns, bend]] of SAMPLE_BODY.entries()) {
    context.save();
    context.translate(column * CELL_UNITS, row * CELL_UNITS + 4);
    context.rotate((quarterTurns * Math.PI) / 2);
    if (segment === 0) paintArt(context, partsOf(look.skin, 'tip'), look.palette);
    // A little overlap hides the joins, which here do not fall on whole pixels.
    context.scale(1.03, 1.03);
    paintSegment(context, look, { bend, tailAt: -segment });
    context.restore();
  }
  const head = placed({ x: 16, y: -44 }, ...faceOf(look.skin));
  const food = placed({ x: 74, y: -6 }, ...look.skin.food);
  paintArt(context, [...head, ...food], look.palette);
  paintBoardBehind(context, look);
}

export const FRUIT_UNITS = { width: 80, height: 64 };
export const SIGN_UNITS = { width: 102, height: 85 };

export function paintOnBoard(context: Context, look: Look, art: Art): void {
  paintArt(context, art, look.palette);
  paintBoardBehind(context, look);
}

function paintBoardBehind(context: Context, { palette }: Look): void {
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = palette.board;
  context.fillRect(-200, -200, 400, 400);
}
