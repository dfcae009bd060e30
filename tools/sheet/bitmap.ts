export interface Size {
  readonly w: number;
  readonly h: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** One word for each pixel, its bytes in RGBA order. A transparent pixel is always 0. */
export interface Bitmap extends Size {
  readonly pixels: Uint32Array;
}

export const blank = ({ w, h }: Size): Bitmap => ({ w, h, pixels: new Uint32Array(w * h) });

const rowOf = (bitmap: Bitmap, { x, w }: Rect, y: number) =>
  bitmap.pixels.subarray(y * bitmap.w + x, y * bitmap.w + x + w);

export function cut(bitmap: Bitmap, rect: Rect): Bitmap {
  const piece = blank(rect);
  for (let y = 0; y < rect.h; y++) piece.pixels.set(rowOf(bitmap, rect, rect.y + y), y * rect.w);
  return piece;
}

export function paste(bitmap: Bitmap, { w, h, pixels }: Bitmap, at: Pick<Rect, 'x' | 'y'>): void {
  for (let y = 0; y < h; y++)
    bitmap.pixels.set(pixels.subarray(y * w, (y + 1) * w), (at.y + y) * bitmap.w + at.x);
}

export function clip(rect: Rect, { w, h }: Size): Rect {
  const [x, y] = [Math.min(rect.x, w), Math.min(rect.y, h)];
  return { x, y, w: Math.min(rect.w, w - x), h: Math.min(rect.h, h - y) };
}

export function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

/** The smallest rectangle round the visible pixels of an area, if it has any. */
export function inkIn({ pixels, w: stride }: Bitmap, area: Rect): Rect | undefined {
  const end = area.x + area.w;
  let [left, right, top, bottom] = [end, area.x, -1, -1];
  for (let y = area.y; y < area.y + area.h; y++) {
    let first = area.x;
    while (first < end && pixels[y * stride + first] === 0) first++;
    if (first === end) continue;
    let last = end;
    while (last > right && pixels[y * stride + last - 1] === 0) last--;
    left = Math.min(left, first);
    right = last;
    if (top < 0) top = y;
    bottom = y + 1;
  }
  return top < 0 ? undefined : { x: left, y: top, w: right - left, h: bottom - top };
}
