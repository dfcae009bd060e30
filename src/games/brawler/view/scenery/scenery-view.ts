import { Layer } from '../../../../platform/layer.ts';
import { VIEW } from '../../rules/state.ts';
import { type Camera, OVERSCAN } from '../camera.ts';
import { COLOURS, type Colour, mix, moonlit } from '../colours.ts';
import { type CutOuts, cutOut } from '../cut-out.ts';
import { type Piece, swatch } from '../piece.ts';
import { type Hour, LIGHTS, type Plane, type Scenery, reachOf, scatter } from './scenery.ts';

/** Scenery runs this far past the picture's edges, for a shake to uncover. */
const BLEED = 8;

type Frame = Pick<Camera, 'width' | 'height' | 'top'>;

interface Painter {
  readonly pieces: readonly Piece[];
  readonly pace: number;
  /** `shift` is how far the picture's middle is along the map from the middle of its first view. */
  stamp(layer: Layer, cutOuts: CutOuts, shift: number, frame: Frame): void;
}

function paletteOf({ colours }: Scenery, hour: Hour): Record<string, string> {
  const common = (Object.keys(COLOURS) as Colour[]).map(
    (name) => [name, (hour === 'day' ? mix : moonlit)(name)] as const,
  );
  const own = Object.entries(colours[hour]).map(([role, each]) => [role, mix(each)] as const);
  return { ...Object.fromEntries([...common, ...own]), ...LIGHTS };
}

function painterOf(part: Plane['parts'][number], pace: number, seed: number, mapWidth: number): Painter {
  if ('colour' in part) {
    const piece = swatch(part.colour);
    return {
      pieces: [piece],
      pace,
      stamp(layer, cutOuts, _, frame) {
        const top = Math.max(part.top, frame.top - BLEED);
        const bottom = Math.min(part.bottom, frame.top + frame.height + BLEED);
        if (bottom > top) cutOuts.of(piece).cover(layer, -BLEED, top, frame.width + 2 * BLEED, bottom - top);
      },
    };
  }
  const isLandmark = 'piece' in part;
  const scattered = isLandmark
    ? [{ ...part, scaleX: part.size, scaleY: part.size, reach: reachOf(part.piece) * part.size }]
    : scatter(part, seed, VIEW.width + (mapWidth - VIEW.width) * pace, OVERSCAN);
  return {
    pieces: isLandmark ? [part.piece] : part.pieces,
    pace,
    stamp(layer, cutOuts, shift, { width }) {
      for (const { piece, x, y, scaleX, scaleY, reach } of scattered) {
        const fromMiddle = x - shift * pace - VIEW.width / 2;
        if (Math.abs(fromMiddle) > width / 2 + reach + BLEED) continue;
        cutOuts.of(piece).stamp(layer, width / 2 + fromMiddle, y, 0, scaleX, scaleY);
      }
    },
  };
}

/** Everything behind the fighters, in the map's units from the picture's left edge. */
export class SceneryView {
  readonly layer = new Layer();
  private readonly painters: Painter[];
  readonly cutOuts: CutOuts;
  private farShift: number | undefined;
  private drawnAt: number | undefined;

  constructor(scenery: Scenery, hour: Hour, mapWidth: number, scale: number) {
    this.painters = scenery.planes.flatMap(({ pace, parts }, depth) =>
      parts.flatMap((part, index) =>
        'only' in part && part.only !== hour ? [] : [painterOf(part, pace, 20 * depth + index, mapWidth)],
      ),
    );
    const pieces = this.painters.flatMap((painter) => painter.pieces);
    this.cutOuts = cutOut(pieces, paletteOf(scenery, hour), scale);
  }

  /** When calm, only the floor passes: what lies behind it stays as it was first seen. */
  draw(left: number, frame: Frame, calm: boolean): void {
    if (left === this.drawnAt) return;
    this.drawnAt = left;
    const shift = left + (frame.width - VIEW.width) / 2;
    const farShift = (this.farShift = calm ? (this.farShift ?? shift) : shift);
    this.layer.begin();
    for (const painter of this.painters)
      painter.stamp(this.layer, this.cutOuts, painter.pace < 1 ? farShift : shift, frame);
    this.layer.end();
  }
}
