import { circle, fill, folded, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { type ModifierLook, crossesBody, cue, happened } from '../look.ts';
import { layerOf } from './rule.ts';

const FAINT = 0.27;

const GAUZE = 'M-9-22C-17-30-27-24-39-33C-37-24-39-19-44-14C-32-9-24-17-15-9Z';

/** Worn on the second layer: a band behind the eyes, with two streamers of gauze. */
const VEIL: Art = [
  ...folded(line('indigo', 3, GAUZE), fill('shell', GAUZE), line('indigo', 1.4, 'M-16-18Q-25-21-35-20')),
  line('indigo', 8, 'M-11-24Q-19 0-11 24'),
  ...folded(fill('shell', circle(-12.5, -18, 2) + circle(-14.3, -9, 2))),
  fill('gold', circle(-15, 0, 4.5)),
];

export const look: ModifierLook<'veil'> = {
  group: 'snake',
  art: { veil: VEIL },
  opacityOf: (snake, segment) => (layerOf(snake, segment) === layerOf(snake, snake.head) ? 1 : FAINT),
  headwear: [({ snakes: [snake] }) => (layerOf(snake!, snake!.head) ? 'veil' : undefined)],
  cues: [
    cue([note('air', [4200, 1800], 300, 0.16), note('bell', 1568, 300, 0.12, 70)], happened('ate')),
    cue([note('air', [1400, 2600], 140, 0.18), note('drop', [587, 880], 140, 0.18)], crossesBody),
  ],
  sign: (skin) => [
    fill('peach', 'M-50 4H50V28H-50Z'),
    line('body', 2, [-46, -33, -20, 15, 28, 41].map((x) => `M${x} 4h6M${x} 28h6`).join('')),
    fill('body', 'M-11-10H11V38H-11Z'),
    ...placed({ y: -15, degrees: -90, scale: 0.56 }, ...faceOf(skin), ...VEIL),
  ],
};
