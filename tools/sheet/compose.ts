import { type Bitmap, type Rect, blank, clip, cut, inkIn, paste, union } from './bitmap.ts';
import { decodeAll } from './decode.ts';
import type { Gif } from './gif-blocks.ts';

interface Frame {
  /** The visible part of the canvas, and where on the canvas it lies. */
  readonly bitmap: Bitmap;
  readonly trim: Rect;
  readonly durationMs: number;
}

// What browsers show. A duration of 0 on every frame would also hang an AnimatedSprite.
const UNSET_DELAY_MS = 100;
// A texture needs an area, so an empty frame is one transparent pixel.
const EMPTY_TRIM: Rect = { x: 0, y: 0, w: 1, h: 1 };

/** Says whether any pixel changed. */
function paint(canvas: Bitmap, patch: Bitmap, area: Rect): boolean {
  let hasChanged = false;
  for (let y = 0; y < area.h; y++) {
    const rowStart = (area.y + y) * canvas.w + area.x;
    for (let x = 0; x < area.w; x++) {
      const colour = patch.pixels[y * patch.w + x]!;
      if (colour === 0 || colour === canvas.pixels[rowStart + x]) continue;
      canvas.pixels[rowStart + x] = colour;
      hasChanged = true;
    }
  }
  return hasChanged;
}

/** Each frame as a browser shows it, trimmed. A frame that changes nothing has the same bitmap. */
export async function* composeFrames(gif: Gif): AsyncGenerator<Frame> {
  const canvas = blank(gif);
  let ink: Rect | undefined;
  let bitmap: Bitmap | undefined;
  for await (const [patch, decoded] of decodeAll(gif.patches)) {
    const area = clip(patch, canvas);
    const inkBefore = ink;
    const before = patch.disposal === 'restore' ? cut(canvas, area) : undefined;
    if (paint(canvas, decoded, area)) {
      // Painting only adds ink, so the rest of the canvas need not be searched.
      const added = inkIn(canvas, area)!;
      ink = union(ink ?? added, added);
      bitmap = undefined;
    }
    bitmap ??= cut(canvas, ink ?? EMPTY_TRIM);
    yield { bitmap, trim: ink ?? EMPTY_TRIM, durationMs: patch.delayMs || UNSET_DELAY_MS };
    if (patch.disposal === 'keep') continue;
    paste(canvas, before ?? blank(area), area);
    ink = before ? inkBefore : ink && inkIn(canvas, ink);
    bitmap = undefined;
  }
}
