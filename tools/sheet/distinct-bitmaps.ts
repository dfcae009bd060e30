import { createHash } from 'node:crypto';
import { Refusal } from '../../src/shell/refusal.ts';
import type { Bitmap } from './bitmap.ts';
import { BIGGEST_SHEET, MAX_SIDE_PX } from './limits.ts';

export const overflow = () => new Refusal(`the frames do not fit the limit of a ${BIGGEST_SHEET} sheet`);

/** Keeps each picture once, and never more pixels than a sheet holds, which bounds memory. */
export class DistinctBitmaps {
  readonly all: Bitmap[] = [];
  private readonly indexByDigest = new Map<string, number>();
  private latest?: { bitmap: Bitmap; index: number };
  private pixelsLeft = MAX_SIDE_PX ** 2;

  /** Gives the picture's index in `all`. */
  add(bitmap: Bitmap): number {
    if (this.latest?.bitmap === bitmap) return this.latest.index;
    const digest = `${bitmap.w} ${createHash('sha256').update(bitmap.pixels).digest('base64')}`;
    const index = this.indexByDigest.get(digest) ?? this.all.length;
    if (index === this.all.length) {
      this.pixelsLeft -= bitmap.pixels.length;
      if (this.pixelsLeft < 0) throw overflow();
      this.indexByDigest.set(digest, index);
      this.all.push(bitmap);
    }
    this.latest = { bitmap, index };
    return index;
  }
}
