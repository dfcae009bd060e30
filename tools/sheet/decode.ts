import sharp from 'sharp';
import { Refusal } from '../../src/shell/refusal.ts';
import { type Bitmap, blank } from './bitmap.ts';
import { BLOCK, FLAG, type Patch } from './gif-blocks.ts';

// sharp accepts a frame whose pixels stop early, and leaves the rest black. With this palette, red
// is a pixel's index and green shows that it was really decoded.
const TELLTALE_PALETTE = Array.from({ length: 256 }, (_, index) => [index, 255, 0]).flat();
const TELLTALE_SCREEN = Buffer.from([FLAG.palette | 7, 0, 0, ...TELLTALE_PALETTE]);

const BATCH_FRAMES = 64;
const BATCH_PIXELS = 2_000_000;

// Nothing is decoded twice, so a cache would only hold memory.
sharp.cache(false);

function asStillGif({ w, h, isInterlaced, compressed }: Patch): Buffer {
  const size = [w & 255, w >> 8, h & 255, h >> 8];
  return Buffer.concat([
    Buffer.from('GIF89a'),
    Buffer.from(size),
    TELLTALE_SCREEN,
    Buffer.from([BLOCK.image, 0, 0, 0, 0, ...size, isInterlaced ? FLAG.interlaced : 0]),
    compressed,
    Buffer.from([BLOCK.trailer]),
  ]);
}

function coloursOf({ palette, transparentIndex }: Patch): Uint32Array {
  const bytes = new Uint8Array(256 * 4);
  for (let index = 0; index < 256; index++) {
    if (index === transparentIndex) continue;
    // Browsers show a colour beyond the palette as black.
    bytes.set(palette.subarray(index * 3, index * 3 + 3), index * 4);
    bytes[index * 4 + 3] = 255;
  }
  return new Uint32Array(bytes.buffer);
}

/** Decodes one patch alone: a whole animation at once can take gigabytes. */
async function decode(patch: Patch, frameNumber: number): Promise<Bitmap> {
  const damage = () => new Refusal(`the GIF is damaged: frame ${frameNumber} cannot be decoded`);
  const bitmap = blank(patch);
  const { pixels } = bitmap;
  if (pixels.length === 0) return bitmap;
  const rgb = await sharp(asStillGif(patch))
    .removeAlpha()
    .raw()
    .toBuffer()
    .catch(() => Promise.reject(damage()));
  const colours = coloursOf(patch);
  for (let at = 0; at < pixels.length; at++) {
    if (rgb[at * 3 + 1] !== 255) throw damage();
    pixels[at] = colours[rgb[at * 3]!]!;
  }
  return bitmap;
}

/** Small patches are decoded many at a time, since waiting for sharp costs more than its work. */
export async function* decodeAll(patches: readonly Patch[]): AsyncGenerator<readonly [Patch, Bitmap]> {
  let batch: Promise<readonly [Patch, Bitmap]>[] = [];
  let pixelCount = 0;
  for (const [index, patch] of patches.entries()) {
    batch.push(decode(patch, index + 1).then((bitmap) => [patch, bitmap]));
    pixelCount += patch.w * patch.h;
    if (batch.length < BATCH_FRAMES && pixelCount < BATCH_PIXELS && index < patches.length - 1) continue;
    // Settled first, so that the damage reported is always the earliest.
    await Promise.allSettled(batch);
    yield* batch;
    [batch, pixelCount] = [[], 0];
  }
}
