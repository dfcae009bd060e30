import { Layer } from '../../../../platform/layer.ts';
import type { Palette } from '../../../../shell/themes.ts';
import { VIEW } from '../../rules/state.ts';
import { type CutOuts, cutOut } from '../cut-out.ts';
import { type Piece, swatch } from '../piece.ts';
import { type ColourMix, type Plane, type Scenery, scatter } from './scenery.ts';

/** Scenery runs this far past the view's sides, for a shake to uncover. */
const BLEED = 8;

interface Painter {
  readonly pieces: readonly Piece[];
  stamp(layer: Layer, cutOuts: CutOuts, cameraX: number): void;
}

function mix(colourMix: ColourMix, palette: Palette): string {
  if (typeof colourMix === 'string') return palette[colourMix];
  const channelsOf = (side: 0 | 1) => palette[colourMix[side]].match(/[\d.]+/g)!.map(Number);
  const added = channelsOf(1);
  return `rgb(${channelsOf(0)
    .map((base, channel) => Math.round(base + (added[channel]! - base) * colourMix[2]))
    .join()})`;
}

function painterOf(part: Plane['parts'][number], pace: number, seed: number, mapWidth: number): Painter {
  if ('colour' in part) {
    const piece = swatch(part.colour);
    return {
      pieces: [piece],
      stamp: (layer, cutOuts) =>
        cutOuts.of(piece).cover(layer, -BLEED, part.top, VIEW.width + 2 * BLEED, part.bottom - part.top),
    };
  }
  const isLandmark = 'piece' in part;
  const scattered = isLandmark
    ? [{ ...part, scaleX: part.size, scaleY: part.size, reach: Infinity }]
    : scatter(part, seed, VIEW.width + (mapWidth - VIEW.width) * pace);
  return {
    pieces: isLandmark ? [part.piece] : part.pieces,
    stamp(layer, cutOuts, cameraX) {
      for (const { piece, x, y, scaleX, scaleY, reach } of scattered) {
        const viewX = x - cameraX * pace;
        if (Math.abs(viewX - VIEW.width / 2) > VIEW.width / 2 + reach + BLEED) continue;
        cutOuts.of(piece).stamp(layer, viewX, y, 0, scaleX, scaleY);
      }
    },
  };
}

/** Everything behind the fighters, in view units. */
export class SceneryView {
  readonly layer = new Layer();
  private readonly painters: Painter[];
  private readonly cutOuts: CutOuts;
  private drawnAtX: number | undefined;

  constructor({ colours, planes }: Scenery, mapWidth: number, palette: Palette, scale: number) {
    this.painters = planes.flatMap(({ pace, parts }, depth) =>
      parts.map((part, index) => painterOf(part, pace, 20 * depth + index, mapWidth)),
    );
    const mixedColours = Object.entries(colours).map(([role, each]) => [role, mix(each, palette)] as const);
    const pieces = this.painters.flatMap((painter) => painter.pieces);
    this.cutOuts = cutOut(pieces, { ...palette, ...Object.fromEntries(mixedColours) }, scale);
  }

  draw(cameraX: number): void {
    if (cameraX === this.drawnAtX) return;
    this.drawnAtX = cameraX;
    this.layer.begin();
    for (const painter of this.painters) painter.stamp(this.layer, this.cutOuts, cameraX);
    this.layer.end();
  }

  destroy(): void {
    this.cutOuts.destroy();
  }
}
