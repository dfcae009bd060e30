import { isWithin } from '../../../shell/links/options.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Size } from '../rules/grid.ts';
import { LIMITS } from '../rules/setup.ts';
import { snakeWords } from '../words.ts';

export const writeSize = ({ width, height }: Size) => `${width}x${height}`;

export function readSize(text: string): Size {
  const [, width = NaN, height = NaN] = (/^(\d+) *[x×*] *(\d+)$/.exec(text) ?? []).map(Number);
  if (isWithin(width, LIMITS.side) && isWithin(height, LIMITS.side)) return { width, height };
  throw new Refusal(snakeWords.badSize(text, LIMITS.side.min, LIMITS.side.max));
}
