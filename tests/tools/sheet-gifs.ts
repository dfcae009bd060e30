/** A GIF encoder for tests. A picture is rows of letters, and a dot is transparent. */
export const COLOURS = { '.': [0, 0, 0, 0], r: [255, 0, 0, 255], g: [0, 255, 0, 255], b: [0, 0, 255, 255] };
const LETTERS = Object.keys(COLOURS);
const SHOWN = Object.entries({ ...COLOURS, k: [0, 0, 0, 255] });

const word = (value) => [value & 255, value >> 8];
const paletteOf = (letters) => [...letters].flatMap((letter) => COLOURS[letter].slice(0, 3));

/** With 7-bit pixels and a clear code before the table grows, every LZW code is one byte. */
function compress(indices) {
  const bytes = [7];
  for (let at = 0; at < indices.length; at += 100) {
    const run = indices.slice(at, at + 100);
    bytes.push(run.length + 1, 128, ...run);
  }
  return [...bytes, 1, 129, 0];
}

function frameOf({ rows, x = 0, y = 0, delayMs = 50, disposal = 1, palette, interlaced, indices }) {
  const pass = (row) => [8, 4, 2, 1].findIndex((step) => row % step === 0);
  const order = [...rows.keys()].sort((a, b) => (interlaced ? pass(a) - pass(b) : 0));
  const letters = order.flatMap((row) => rows[row].split(''));
  const flags = (palette ? 0x81 : 0) | (interlaced ? 0x40 : 0);
  return Buffer.from(
    [
      [0x21, 0xf9, 4, (disposal << 2) | Number(letters.includes('.')), ...word(delayMs / 10), 0, 0],
      [0x2c, ...[x, y, rows[0].length, rows.length].flatMap(word), flags, ...paletteOf(palette ?? '')],
      compress(indices ?? letters.map((letter) => (palette ?? LETTERS).indexOf(letter))),
    ].flat(),
  );
}

export const gifOf = (w, h, frames) =>
  Buffer.concat([
    Buffer.from('GIF89a'),
    Buffer.from([...word(w), ...word(h), 0x81, 1, 0, ...paletteOf(LETTERS)]),
    ...frames.map(frameOf),
    Buffer.from(';'),
  ]);

/** RGBA bytes back to rows of letters. Black is `k`, and any other colour is a question mark. */
export function rowsOf(rgba, w) {
  const letterAt = (at) =>
    SHOWN.find(([, colour]) => colour.every((value, part) => value === rgba[at * 4 + part]))?.[0] ?? '?';
  return Array.from({ length: rgba.length / 4 / w }, (_row, y) =>
    Array.from({ length: w }, (_cell, x) => letterAt(y * w + x)).join(''),
  );
}
