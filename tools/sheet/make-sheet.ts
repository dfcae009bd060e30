import sharp from 'sharp';
import { type Rect, type Size, blank, paste } from './bitmap.ts';
import { blaming } from './blame.ts';
import { composeFrames } from './compose.ts';
import { DistinctBitmaps, overflow } from './distinct-bitmaps.ts';
import { pack } from './pack.ts';
import type { Sources } from './read-gifs.ts';

interface Use {
  readonly key: string;
  readonly bitmapIndex: number;
  readonly trim: Rect;
  readonly canvas: Size;
  readonly durationMs: number;
}

const frameData = ({ trim, canvas, durationMs }: Use, frame: Rect) => ({
  frame,
  rotated: false,
  trimmed: trim.w < canvas.w || trim.h < canvas.h,
  spriteSourceSize: trim,
  sourceSize: { w: canvas.w, h: canvas.h },
  duration: durationMs,
});

export async function makeSheet(sources: Sources, sheetName: string) {
  const bitmaps = new DistinctBitmaps();
  const animations = new Map<string, Use[]>();
  for (const [name, { path, gif }] of sources)
    await blaming(path, async () => {
      const uses: Use[] = [];
      for await (const { bitmap, trim, durationMs } of composeFrames(gif)) {
        // PixiJS caches the frames of all sheets under their keys, so these carry the sheet's name.
        const key = `${sheetName}/${name}/${uses.length}`;
        uses.push({ key, bitmapIndex: bitmaps.add(bitmap), trim, canvas: gif, durationMs });
      }
      animations.set(name, uses);
    });

  const paths = [...sources.values()].map(({ path }) => path).join(', ');
  const { w, h, rects } = await blaming(paths, async () => pack(bitmaps.all) ?? Promise.reject(overflow()));
  const sheet = blank({ w, h });
  for (const [index, bitmap] of bitmaps.all.entries()) paste(sheet, bitmap, rects[index]!);
  const png = await sharp(new Uint8Array(sheet.pixels.buffer), { raw: { width: w, height: h, channels: 4 } })
    .png()
    .toBuffer();

  const data = {
    frames: Object.fromEntries(
      [...animations.values()].flat().map((use) => [use.key, frameData(use, rects[use.bitmapIndex]!)]),
    ),
    animations: Object.fromEntries([...animations].map(([name, uses]) => [name, uses.map(({ key }) => key)])),
    meta: {
      // PixiJS fetches this as a URL.
      image: `${sheetName.replace(/[%#?]/g, encodeURIComponent)}.png`,
      format: 'RGBA8888',
      size: { w, h },
      scale: '1',
    },
  };
  return { png, data, distinctCount: rects.length };
}
