import { paintArt, placed } from '../../../platform/art.ts';
import { CELL_UNITS } from './art/art.ts';
import type { Look } from './look.ts';
import { type Bend, clamp01, girthAt, trackPoint } from './track.ts';

const HALF_WIDTH = 19;
const OUTLINE_POINTS = 14;
const MOTIFS_AT = [-0.25, 0.25];
/** A corner's track is shorter than a straight one. */
const CORNER_MOTIF_SCALE = 0.85;

/** The body in one cell. */
export interface Segment {
  readonly bend: Bend;
  /** Where the tail is, in cells along the track from this cell's centre. */
  readonly tailAt: number;
  /** Where the body stops short of the cell's far side. */
  readonly endAt?: number;
}

export function paintSegment(context: CanvasRenderingContext2D, look: Look, segment: Segment): void {
  (look.skin.body === 'ribbon' ? paintRibbon : paintBead)(context, look, segment);
}

function paintBead(context: CanvasRenderingContext2D, { skin, palette }: Look, segment: Segment): void {
  // The head glides over a cell before its bead appears, and the bead shrinks as the tail leaves.
  if (segment.endAt !== undefined) return;
  paintArt(context, placed({ scale: clamp01(1 - segment.tailAt * 2) }, ...skin.motif), palette);
}

function paintRibbon(context: CanvasRenderingContext2D, { skin, palette }: Look, segment: Segment): void {
  const { bend, tailAt, endAt = 0.5 } = segment;
  const from = Math.max(-0.5, tailAt);
  context.save();
  context.beginPath();
  for (const side of [1, -1]) {
    for (let point = 0; point <= OUTLINE_POINTS; point++) {
      const share = side > 0 ? point / OUTLINE_POINTS : 1 - point / OUTLINE_POINTS;
      const along = from + (endAt - from) * share;
      const { x, y, angle } = trackPoint(bend, along);
      const reach = side * HALF_WIDTH * girthAt(along - tailAt);
      context.lineTo(x * CELL_UNITS - reach * Math.sin(angle), y * CELL_UNITS + reach * Math.cos(angle));
    }
  }
  context.fillStyle = palette.body;
  context.fill();

  // Cheaper than a clip, and it leaves the edge exactly as smooth as the fill made it.
  context.globalCompositeOperation = 'source-atop';
  for (const along of MOTIFS_AT) {
    const { x, y, angle } = trackPoint(bend, along);
    const scale = girthAt(along - tailAt) * clamp01((along - tailAt) * 6) * (bend ? CORNER_MOTIF_SCALE : 1);
    const placement = { x: x * CELL_UNITS, y: y * CELL_UNITS, degrees: (angle * 180) / Math.PI, scale };
    if (scale > 0) paintArt(context, placed(placement, ...skin.motif), palette);
  }
  context.restore();
}
