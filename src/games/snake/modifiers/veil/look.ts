import { circle, fill, folded, line, placed } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { type ModifierLook, crossesBody, cue, happened } from '../look.ts';
import { layerOf } from './rule.ts';

const FAINT = 0.27;

/** Worn on the second layer: a scalloped kerchief over the back of the head. */
const KERCHIEF_SHAPE = 'M-9-25Q-2 0-9 25Q-19 31-23 21Q-34 21-31 9Q-40 0-31-9Q-34-21-23-21Q-19-31-9-25Z';
const KERCHIEF: Art = [
  line('indigo', 3.5, KERCHIEF_SHAPE),
  fill('shell', KERCHIEF_SHAPE),
  line('indigo', 3.5, 'M-9-25Q-2 0-9 25'),
  ...folded(fill('indigo', circle(-16, -18, 2.3) + circle(-24, -12, 2.3) + circle(-15, -6, 2.3))),
  fill('indigo', circle(-26, 0, 2.3)),
];

export const look: ModifierLook<'veil'> = {
  group: 'snake',
  art: { kerchief: KERCHIEF },
  opacityOf: (snake, segment) => (layerOf(snake, segment) === layerOf(snake, snake.head) ? 1 : FAINT),
  headwear: [({ snakes: [snake] }) => (layerOf(snake!, snake!.head) ? 'kerchief' : undefined)],
  cues: [
    cue(
      [0, 70].map((atMs) => ({ wave: 'sine', hz: 1568, toHz: 784, atMs, ms: 220, gain: 0.1 })),
      happened('ate'),
    ),
    cue([{ wave: 'sine', hz: 587, toHz: 880, ms: 140, gain: 0.18 }], crossesBody),
  ],
  sign: (skin) => [
    fill('peach', 'M-50 4H50V28H-50Z'),
    line('body', 2, [-46, -33, -20, 15, 28, 41].map((x) => `M${x} 4h6M${x} 28h6`).join('')),
    fill('body', 'M-11-10H11V38H-11Z'),
    ...placed({ y: -15, degrees: -90, scale: 0.56 }, ...faceOf(skin), ...KERCHIEF),
  ],
};
