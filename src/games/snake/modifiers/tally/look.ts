import { circle, fill, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Food } from '../../rules/game.ts';
import type { Art } from '../../view/art/art.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { ShadowedLayer } from '../../view/shadowed-layer.ts';
import { type ItemPainter, type ModifierLook, cue, happened } from '../look.ts';

/** Strokes, 12 units wide and 20 tall. */
const DIGITS = [
  'M0-10C8-10 8 10 0 10C-8 10-8-10 0-10Z',
  'M-4-6 1-10V10',
  'M-5.5-5C-5-12 7-12 5.5-4Q4 1-6 10H6',
  'M-5-8Q4-13 5-6Q5-1-1-1Q6-1 6 4Q5 13-6 8.5',
  'M3 10V-10L-6.5 4H7',
  'M5-10H-4L-5-1Q6-4 6 4Q5 13-6 8.5',
  'M4-10Q-6-7-6 4C-6 12 6 12 6 4C6-3-4-3-6 3',
  'M-6-10H6L-2 10',
  'M0-1C-8-4-6-10 0-10C6-10 8-4 0-1C-9 2-7 10 0 10C7 10 9 2 0-1Z',
  'M-4 10Q6 7 6-4C6-12-6-12-6-4C-6 3 4 3 6-3',
].map((path): Art => [line('ink', 4.2, path)]);

const BLOCK_SHAPE = 'M-14-20H14L21-13V14L14 21H-14L-21 14V-13Z';
const BLOCK: Art = [
  line('ink', 3, BLOCK_SHAPE),
  // Unripe, so that the one food that can be eaten stands out.
  fill('jade', BLOCK_SHAPE),
  fill('shell', circle(0, 0.5, 15.5)),
  fill('pine', 'M0-16Q3-26 13-24Q10-15 0-16ZM0-16Q-3-24-11-22Q-8-15 0-16Z'),
];
const BADGE: Art = [fill('ink', circle(0, 0, 19)), fill('shell', circle(0, 0, 16.5))];

function stampNumber(
  layer: ShadowedLayer,
  atlas: BoardAtlas,
  number: number,
  x: number,
  y: number,
  size: number,
): void {
  const digits = String(number).split('');
  const scale = digits.length > 1 ? size * 0.8 : size;
  for (const [place, digit] of digits.entries()) {
    const offsetCells = (place - (digits.length - 1) / 2) * 0.33 * scale;
    layer.stampFlat(atlas.extra(`digit${digit}`), x + offsetCells * atlas.cellPx, y, 0, scale);
  }
}

/** A small number at the corner of whatever is, or holds, a numbered food. */
const badge: ItemPainter<'food' | 'chest' | 'goal'> = {
  paint(layer, atlas, { item, x, y, size }) {
    const { number } = item as Food;
    if (!number) return;
    const [left, top] = [x - atlas.cellPx * 0.25, y - atlas.cellPx * 0.25];
    layer.stampFlat(atlas.extra('numberBadge'), left, top, 0, size * 0.66);
    stampNumber(layer, atlas, number, left, top, size * 0.72);
  },
};

export const look: ModifierLook<'tally'> = {
  group: 'food',
  art: {
    laterFood: BLOCK,
    numberBadge: BADGE,
    ...Object.fromEntries(DIGITS.map((art, digit) => [`digit${digit}`, art])),
  },
  painters: {
    food: badge,
    chest: badge,
    goal: badge,
    laterFood: {
      paint(layer, atlas, { item, x, y, size }) {
        layer.stamp(atlas.extra('laterFood'), x, y, 0, size);
        stampNumber(layer, atlas, item.number, x, y, size);
      },
    },
  },
  cues: [cue([note('woodblock', 880, 90, 0.38, 110)], happened('changed', 'food'))],
  sign: () =>
    [1, 2].flatMap((number) => placed({ x: number * 48 - 72, scale: 0.92 }, ...BLOCK, ...DIGITS[number]!)),
};
