import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { splitGif } from '../../tools/sheet/gif-blocks.ts';
import { makeSheet } from '../../tools/sheet/make-sheet.ts';
import { pack } from '../../tools/sheet/pack.ts';
import { gifOf, rowsOf } from './sheet-gifs.ts';

const sheetOf = async (...gifs) =>
  makeSheet(new Map(gifs.map((gif, at) => [`${at}`, { path: `${at}.gif`, gif: splitGif(gif, 2000) }])), 's');

/** Every frame, put back on its canvas from the PNG and the JSON alone. */
const canvasesOf = ({ png, data }) =>
  Promise.all(
    Object.values(data.frames).map(({ frame, spriteSourceSize: { x, y, w, h }, sourceSize }) =>
      sharp(png)
        .extract({ left: frame.x, top: frame.y, width: frame.w, height: frame.h })
        .extend({
          left: x,
          top: y,
          right: sourceSize.w - x - w,
          bottom: sourceSize.h - y - h,
          background: '#0000',
        })
        .raw()
        .toBuffer(),
    ),
  );
const shown = async (w, h, frames) =>
  (await canvasesOf(await sheetOf(gifOf(w, h, frames)))).map((rgba) => rowsOf(rgba, w).join('/'));

test.each([
  [0, 'rgb'],
  [1, 'rgb'],
  [2, 'r.b'],
  [3, 'rrb'],
  [4, 'rrb'],
])('a partial frame with disposal %i leaves %s', async (disposal, last) => {
  const frames = [{ rows: ['rrr'] }, { rows: ['g'], x: 1, disposal }, { rows: ['.b'], x: 1 }];
  expect(await shown(3, 1, frames)).toEqual(['rrr', 'rgr', last]);
});

test('local palettes, interlacing and frames that overhang the canvas are read', async () => {
  const frames = [
    { rows: ['r.', 'g.', 'b.', 'rr', 'gg'], interlaced: true, palette: '.bgr' },
    { rows: ['bb', 'bb'], x: 1, y: 4, disposal: 3 },
    { rows: ['b'], x: 9, y: 9, disposal: 2 },
  ];
  expect(await shown(2, 5, frames)).toEqual(['r./g./b./rr/gg', 'r./g./b./rr/gb', 'r./g./b./rr/gg']);
});

test("an optimised GIF from another encoder matches sharp's own composition", async () => {
  const pixels = Buffer.alloc(40 * 30 * 6 * 3).map((_, at) => (at % 3600 < 900 ? at * 7 : at % 120));
  const raw = { width: 40, height: 180, channels: 3, pageHeight: 30 };
  const gif = await sharp(pixels, { raw }).gif({ interFrameMaxError: 4 }).toBuffer();
  const expected = await sharp(gif, { animated: true }).ensureAlpha().raw().toBuffer();
  const canvases = await canvasesOf(await sheetOf(gif));
  expect(canvases).toHaveLength(6);
  expect(Buffer.concat(canvases).equals(expected)).toBe(true);
});

test('trimming keeps the origin, and an empty frame is one clear pixel', async () => {
  const frames = [{ rows: ['....', '..r.', '.g..'], disposal: 2 }, { rows: ['..'] }];
  expect(await shown(4, 3, frames)).toEqual(['..../..r./.g..', '..../..../....']);
  expect(Object.values((await sheetOf(gifOf(4, 3, frames))).data.frames)).toMatchObject([
    { trimmed: true, spriteSourceSize: { x: 1, y: 1, w: 2, h: 2 } },
    { trimmed: true, frame: { w: 1, h: 1 } },
  ]);
});

test('2,000 frames that hop across a vast canvas stay one pixel each', async () => {
  const hops = Array.from({ length: 2000 }, (_, at) => ({
    rows: ['r'],
    x: (at % 2) * 4095,
    y: (at % 2) * 4095,
    disposal: 2 + (at % 2),
  }));
  const { data } = await sheetOf(gifOf(4096, 4096, hops));
  expect(data.meta.size).toEqual({ w: 1, h: 1 });
  expect(Object.values(data.frames).map(({ spriteSourceSize }) => spriteSourceSize.x)).toEqual(
    hops.map(({ x }) => x),
  );
});

test('a picture is stored once across files, and each use keeps its place and duration', async () => {
  const { data } = await sheetOf(
    gifOf(
      2,
      1,
      [10, 0].map((delayMs) => ({ rows: ['rg'], delayMs })),
    ),
    gifOf(5, 5, [{ rows: ['rg'], x: 3, delayMs: 70, palette: '.bgr' }]),
  );
  const frames = Object.values(data.frames);
  expect(data.meta.size).toEqual({ w: 2, h: 1 });
  expect(frames.map(({ duration }) => duration)).toEqual([10, 100, 70]);
  expect(frames.map(({ spriteSourceSize }) => spriteSourceSize.x)).toEqual([0, 0, 3]);
});

test('the same pixels in another shape are another picture', async () => {
  expect(await shown(2, 2, [{ rows: ['rg'], disposal: 2 }, { rows: ['r', 'g'] }])).toEqual([
    'rg/..',
    'r./g.',
  ]);
});

test('a GIF cut off anywhere but after a whole frame is refused', () => {
  const frames = [{ rows: ['rg'] }, { rows: ['gb'] }];
  const gif = gifOf(2, 1, frames);
  const afterFirst = gifOf(2, 1, frames.slice(0, 1)).length - 1;
  const lengths = [...gif.keys()].slice(6, -1).filter((length) => length !== afterFirst);
  for (const length of lengths) expect(() => splitGif(gif.subarray(0, length), 2000)).toThrow('cut off');
});

const TWO = [{ rows: ['rg'] }, { rows: ['gb'] }];
const endingIn = (tail, frames = TWO) =>
  Buffer.concat([gifOf(2, 1, frames).subarray(0, -1), Buffer.from(tail)]);

test.each([
  ['no trailer', endingIn(''), 'rg gb'],
  ['padding for a trailer', endingIn('\0\0'), 'rg gb'],
  ['a line break for a trailer', endingIn('\r\n'), 'rg gb'],
  ['bytes after the trailer', endingIn(';<html>'), 'rg gb'],
  ['a canvas of no size', gifOf(0, 0, TWO), 'rg gb'],
  ['a first frame beyond the canvas', gifOf(2, 1, [{ rows: ['rg'], x: 1 }, TWO[1]]), '.rg gbg'],
  ['too many pixels', gifOf(2, 1, [{ rows: ['rg'], indices: [1, 2, 3, 3] }]), 'rg'],
  ['a colour beyond the palette', gifOf(2, 1, [{ rows: ['rg'], indices: [9, 2] }]), 'kg'],
])('a GIF with %s is read as Chromium shows it', async (_, gif, expected) => {
  const canvases = await canvasesOf(await sheetOf(gif));
  expect(canvases.map((rgba) => rowsOf(rgba, rgba.length / 4)).join(' ')).toBe(expected);
});

test('a stray byte that would hide later frames is refused', () => {
  const second = gifOf(2, 1, TWO).subarray(endingIn('', [TWO[0]]).length);
  expect(() => splitGif(endingIn([7, ...second], [TWO[0]]), 2000)).toThrow('unknown block');
});

test.each([
  ['too few pixels', [1, 1]],
  ['a code that is not in the table', [1, 250, 1, 1]],
])('a frame with %s is refused', async (_, indices) => {
  const gif = gifOf(4, 1, [{ rows: ['gggg'] }, { rows: ['rrrr'], indices }]);
  await expect(sheetOf(gif)).rejects.toThrow('0.gif: the GIF is damaged: frame 2');
});

test.each([
  ['area', 4095],
  ['shape', 2100],
])('frames that overflow a sheet by %s are refused', async (_, far) => {
  const gif = gifOf(4096, 4096, [{ rows: ['r'] }, { rows: ['g'], x: far, y: far }, { rows: ['b'] }]);
  await expect(sheetOf(gif)).rejects.toThrow('0.gif: the frames do not fit the limit of a 4096×4096 sheet');
});

test('packed frames stay on the sheet and two pixels apart', async () => {
  const side = fc.integer({ min: 1, max: 200 });
  const isBefore = (a, b) => a.x + a.w + 2 <= b.x || a.y + a.h + 2 <= b.y;
  await fc.assert(
    fc.property(fc.array(fc.record({ w: side, h: side }), { minLength: 1, size: 'medium' }), (sizes) => {
      const { w, h, rects } = pack(sizes);
      expect(rects).toMatchObject(sizes);
      expect(rects.every((a) => a.x + a.w <= w && a.y + a.h <= h)).toBe(true);
      expect(rects.every((a) => rects.every((b) => a === b || isBefore(a, b) || isBefore(b, a)))).toBe(true);
    }),
  );
});

test('packing is tight, and can use the whole sheet', () => {
  const sizes = Array.from({ length: 200 }, (_, at) => ({
    w: 40 + ((at * 37) % 80),
    h: 60 + ((at * 53) % 70),
  }));
  const { w, h } = pack(sizes);
  expect(sizes.reduce((sum, size) => sum + size.w * size.h, 0) / (w * h)).toBeGreaterThan(0.85);
  expect(pack([{ w: 4096, h: 4096 }])).toMatchObject({ w: 4096, h: 4096 });
  expect(pack(Array(4).fill({ w: 2047, h: 2047 }))).toMatchObject({ w: 4096, h: 4096 });
});
