import { Rectangle, Texture } from 'pixi.js';
import { paintArt } from '../../../platform/art.ts';
import type { Picture } from '../../../platform/atlas.ts';
import type { Layer } from '../../../platform/layer.ts';
import { LazyAtlas } from './lazy-atlas.ts';
import type { Piece } from './piece.ts';

const SHADOW = { shadow: '#2a1f2d24' };
/** In view units: room for a shadow and a smooth edge. */
const MARGIN = 3;

function sizeOf({ bounds: [left, top, right, bottom], detail = 1 }: Piece, scale: number) {
  const pxPerUnit = scale * detail;
  const evenPx = (units: number) => 2 * Math.ceil((units / 2 + MARGIN) * pxPerUnit);
  const [widthPx, heightPx] = [evenPx(right - left), evenPx(bottom - top)];
  return { pxPerUnit, widthPx, heightPx, x: (left + right) / 2, y: (top + bottom) / 2 };
}

function pictureOf(piece: Piece, palette: Readonly<Record<string, string>>, scale: number): Picture {
  const { pxPerUnit, widthPx, heightPx, x, y } = sizeOf(piece, scale);
  return {
    sidePx: widthPx,
    heightPx,
    paint(context) {
      context.scale(pxPerUnit, pxPerUnit);
      context.translate(-x, -y);
      if (piece.shadow) {
        context.save();
        context.translate(...piece.shadow);
        paintArt(
          context,
          piece.art.map((cut) => ({ ...cut, colour: 'shadow' })),
          SHADOW,
        );
        context.restore();
      }
      paintArt(context, piece.art, palette);
    },
  };
}

/** A painted piece, stamped in view units. */
export class CutOut {
  readonly texture: Texture;
  /** Its place in the atlas, which is more than a swatch shows. */
  readonly whole: Texture;
  private readonly size: ReturnType<typeof sizeOf>;

  constructor(piece: Piece, texture: Texture, scale: number) {
    this.size = sizeOf(piece, scale);
    this.whole = texture;
    const { source, frame } = texture;
    const middle = new Rectangle(frame.x + frame.width / 2 - 1, frame.y + frame.height / 2 - 1, 2, 2);
    this.texture = piece.isSwatch ? new Texture({ source, frame: middle }) : texture;
  }

  /** Puts its origin at `x`, `y`. It turns about the middle of its bounds. */
  stamp(layer: Layer, x: number, y: number, rotation = 0, scaleX = 1, scaleY = scaleX): void {
    const { texture, size } = this;
    const middleX = x + size.x * scaleX;
    const middleY = y + size.y * scaleY;
    layer.stamp(texture, middleX, middleY, rotation, scaleX / size.pxPerUnit, scaleY / size.pxPerUnit);
  }

  cover(layer: Layer, left: number, top: number, width: number, height: number): void {
    const { texture } = this;
    const [middleX, middleY] = [left + width / 2, top + height / 2];
    layer.stamp(texture, middleX, middleY, 0, width / texture.width, height / texture.height);
  }
}

export interface CutOuts {
  of(piece: Piece): CutOut;
  readonly atlas: LazyAtlas;
}

export function cutOut(
  wanted: readonly Piece[],
  palette: Readonly<Record<string, string>>,
  wantedScale: number,
): CutOuts {
  const pieces = [...new Set(wanted)];
  const atlas = new LazyAtlas(
    (scale) => Object.fromEntries(pieces.map((piece, index) => [index, pictureOf(piece, palette, scale)])),
    wantedScale,
  );
  const cutOuts = new Map(
    pieces.map((piece, index) => [piece, new CutOut(piece, atlas.textures[index]!, atlas.scale)]),
  );
  const of = (piece: Piece) => {
    const found = cutOuts.get(piece)!;
    atlas.need(found.whole);
    return found;
  };
  return { of, atlas };
}
