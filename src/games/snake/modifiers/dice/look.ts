import { circle, fill, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import type { Art } from '../../view/art/art.ts';
import { type ItemPainter, type ModifierLook, cue } from '../look.ts';

const SHAPE = 'M-13-22H13Q22-22 22-13V13Q22 22 13 22H-13Q-22 22-22 13V-13Q-22-22-13-22Z';
/** Each digit is a place in a three by three grid, in reading order. */
const FACES = ['4', '26', '246', '0268', '02468', '023568'];

/** As on a Chinese die, the one is large, and the one and the four are red. */
function dieShowing(pips: number): Art {
  const spots = FACES[pips - 1]!.split('')
    .map(Number)
    .map((at) => circle(((at % 3) - 1) * 11, (Math.floor(at / 3) - 1) * 11, pips === 1 ? 9 : 4.5));
  return [
    line('ink', 5, SHAPE),
    fill('shell', SHAPE),
    fill('peach', 'M22 9V13Q22 22 13 22H-13Q-18 22-20 18H10Q22 18 22 9Z'),
    fill(pips === 1 || pips === 4 ? 'cinnabar' : 'ink', spots.join('')),
  ];
}

/** It rolls in as it appears, and then rocks. On a chest or a crate's mark it is small, at a corner. */
const die: ItemPainter<'food' | 'chest' | 'goal'> = {
  paint(layer, atlas, { item, x, y, size, phase }) {
    if (!('pips' in item)) return;
    const [offsetPx, scale] = item.kind === 'food' ? [0, 1.04] : [-0.32 * atlas.cellPx, 0.5];
    const angle = 0.1 * Math.sin(phase) + 3 * Math.min(0, phase);
    layer.stamp(atlas.extra(`die${item.pips}`), x + offsetPx, y + offsetPx, angle, size * scale);
  },
};

const ateDie = ({ events }: Game) =>
  events.some((event) => event.type === 'vanished' && 'pips' in event.item);

export const look: ModifierLook<'dice'> = {
  group: 'food',
  art: Object.fromEntries(FACES.map((_, face) => [`die${face + 1}`, dieShowing(face + 1)])),
  painters: { food: die, chest: die, goal: die },
  hidesFruit: (food) => 'pips' in food,
  cues: [
    cue(
      [40, 110, 165, 205, 232].map((atMs) => note('woodblock', 1700 - 2 * atMs, 45, 0.36, atMs)),
      ateDie,
    ),
  ],
  sign: ({ food }) => [
    ...placed({ x: -19, degrees: -12, scale: 0.95 }, ...dieShowing(2)),
    ...[-17, 17].flatMap((y) => placed({ x: 28, y, scale: 0.6 }, ...food)),
  ],
};
