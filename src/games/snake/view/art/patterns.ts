import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import type { Colour } from '../../../../shell/themes.ts';
import type { Art } from './art.ts';
import type { Part } from './paper-snake.ts';
import { CRESCENT } from './usual.ts';

export interface Pattern {
  /** Cut into the body twice in each cell, so it is at most 24 units long. */
  readonly motif: Art;
  /** Without these, the snake takes the theme's colours. */
  readonly colours?: { readonly body: Colour; readonly cut: Colour; readonly jewel: Colour };
  /** These replace the paper snake's own. */
  readonly parts?: Partial<Record<Part, Art>>;
}

export const PATTERNS = {
  crescent: CRESCENT,
  bamboo: {
    colours: { body: 'jade', cut: 'shell', jewel: 'gold' },
    motif: [
      fill('pine', 'M-11-20Q-7 0-11 20H-7Q-3 0-7-20Z'),
      ...folded(fill('cut', 'M-3-2Q0-12 10-13Q8-4-3-2Z')),
    ],
  },
  porcelain: {
    colours: { body: 'indigo', cut: 'shell', jewel: 'mist' },
    motif: [line('cut', 3, 'M-9 9V-9H7V4H-2V-2'), ...folded(line('jewel', 2, 'M-12-15H12'))],
  },
  tiger: {
    colours: { body: 'persimmon', cut: 'ink', jewel: 'shell' },
    motif: [...folded(fill('cut', 'M-8-20H2Q-1-11 3-2Q-8-8-8-20Z')), fill('jewel', circle(-6, 0, 2.6))],
  },
  blossom: {
    colours: { body: 'plum', cut: 'shell', jewel: 'gold' },
    motif: [...rosette(5, fill('cut', circle(6.4, 0, 4))), fill('jewel', circle(0, 0, 3.4))],
  },
  coins: {
    colours: { body: 'cinnabar', cut: 'gold', jewel: 'shell' },
    motif: [
      fill('cut', circle(0, 0, 10.5)),
      fill('lacquer', 'M-3.5-3.5h7v7h-7Z'),
      ...folded(fill('jewel', 'M8-16l2 3-2 3-2-3Z')),
    ],
  },
  koi: {
    colours: { body: 'persimmon', cut: 'shell', jewel: 'lacquer' },
    motif: [
      ...folded(fill('cut', 'M0-17C-15-16-15-2 0-1C-8-5-8-13 0-17Z')),
      ...placed({ x: 11 }, fill('jewel', 'M0-8C-15-7-15 7 0 8C-8 4-8-4 0-8Z')),
    ],
  },
  lantern: {
    colours: { body: 'gold', cut: 'lacquer', jewel: 'shell' },
    motif: [
      fill('cut', 'M-11 0 0-13 11 0 0 13Z'),
      fill('jewel', 'M-4 0 0-5 4 0 0 5Z'),
      ...folded(fill('cut', 'M-12-20H12V-16.5H-12Z')),
    ],
  },
} satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;
