import { Rectangle, Texture } from 'pixi.js';
import { paintArt } from '../../../platform/art.ts';
import { type Atlas, type Picture, paintAtlas } from '../../../platform/atlas.ts';
import type { Layer } from '../../../platform/layer.ts';
import type { Piece } from './piece.ts';

const MOST_TEXTURE_PX = 2048;
/** How much longer an atlas's side is than that of a square packed with no waste. */
const PACKING_SLACK = 1.25;
const SHADOW_ALPHA = 0.15;
/** In view units: room for a shadow and a smooth edge. */
const MARGIN = 3;

/** Paints at the scale asked for, or as near to it as one texture allows. */
export function paintToFit(
  picturesAt: (scale: number) => Record<string, Picture>,
  wantedScale: number,
): Atlas<string> & { readonly scale: number } {
  const areaPx = Object.values(picturesAt(wantedScale)).reduce(
    (sum, { sidePx, heightPx = sidePx }) => sum + sidePx * heightPx,
    0,
  );
  const scale = wantedScale * Math.min(1, MOST_TEXTURE_PX / (PACKING_SLACK * Math.sqrt(areaPx)));
  const atlas = paintAtlas(picturesAt(scale));
  const { width, height } = Object.values(atlas.textures)[0]!.source;
  if (Math.max(width, height) <= MOST_TEXTURE_PX) return { ...atlas, scale };
  atlas.destroy();
  return paintToFit(picturesAt, scale * 0.9);
}

function sizeOf({ bounds: [left, top, right, bottom], detail = 1 }: Piece, scale: number) {
  const pxPerUnit = scale * detail;
  const evenPx = (units: number) => 2 * Math.ceil((units / 2 + MARGIN) * pxPerUnit);
  const [widthPx, heightPx] = [evenPx(right - left), evenPx(bottom - top)];
  return { pxPerUnit, widthPx, heightPx, x: (left + right) / 2, y: (top + bottom) / 2 };
}

function pictureOf(piece: Piece, palette: Readonly<Record<string, string>>, scale: number): Picture {
  const { pxPerUnit, widthPx, heightPx, x, y } = sizeOf(piece, scale);
  const silhouette = piece.art.map((cut) => ({ ...cut, colour: 'ink' }));
  return {
    sidePx: widthPx,
    heightPx,
    paint(context) {
      context.scale(pxPerUnit, pxPerUnit);
      context.translate(-x, -y);
      if (piece.shadow) {
        // Painted solid and then faded, so that overlapping cuts cast one even shadow.
        context.save();
        context.translate(...piece.shadow);
        paintArt(context, silhouette, palette);
        context.resetTransform();
        context.globalCompositeOperation = 'destination-out';
        context.globalAlpha = 1 - SHADOW_ALPHA;
        context.fillRect(0, 0, context.canvas.width, context.canvas.height);
        context.restore();
      }
      paintArt(context, piece.art, palette);
    },
  };
}

/** A painted piece, stamped in view units. */
export class CutOut {
  readonly texture: Texture;
  private readonly size: ReturnType<typeof sizeOf>;

  constructor(piece: Piece, texture: Texture, scale: number) {
    this.size = sizeOf(piece, scale);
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
  destroy(): void;
}

export function cutOut(
  wanted: readonly Piece[],
  palette: Readonly<Record<string, string>>,
  wantedScale: number,
): CutOuts {
  const pieces = [...new Set(wanted)];
  const atlas = paintToFit(
    (scale) => Object.fromEntries(pieces.map((piece, index) => [index, pictureOf(piece, palette, scale)])),
    wantedScale,
  );
  const cutOuts = new Map(
    pieces.map((piece, index) => [piece, new CutOut(piece, atlas.textures[index]!, atlas.scale)]),
  );
  return { of: (piece) => cutOuts.get(piece)!, destroy: () => atlas.destroy() };
}
