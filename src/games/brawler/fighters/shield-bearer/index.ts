import { circle, fill, folded, line, placed } from '../../../../platform/art.ts';
import { edged, namedParts, part } from '../../view/puppets/parts/part.ts';
import { soldierRig } from '../../view/puppets/parts/shared.ts';
import { pin } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { SHIELD_BEARER, moves } from './stats.ts';

const parts = namedParts('shieldBearer', {
  helmet: part(
    [-1, -35, 70, 84],
    edged('mist', 'M-24-38L-33 0Q-18 6-5 0L-6-38Z'),
    line('indigo', 2, 'M-24-27H-9M-26-18H-9M-28-9H-9'),
    edged('cinnabar', circle(0, -68, 6)),
    edged('mist', 'M-25-38C-26-72 26-72 25-38Z'),
    fill('shell', 'M4-59Q17-56 19-44Q13-53 4-59Z'),
    edged('indigo', 'M-28-42H27L31-34H-28Z'),
    [-20, -9, 2, 13, 23].map((x) => fill('shell', circle(x, -38, 1.4))),
  ),
  mace: part(
    [25, 0, 84, 42],
    edged('lacquer', 'M-14-2.6H40V2.6H-14Z'),
    folded(...edged('shell', 'M38-7L37-17 45-11 51-18 54-8 64 0H38Z')),
    edged('indigo', circle(47, 0, 11)),
    fill('mist', 'M42-7Q52-9 54 1Q50-5 42-7Z'),
  ),
  shield: part(
    [6, 2, 54, 130],
    edged('gold', 'M-16-46Q-4-48 6-60Q16-48 28-46Q32 4 28 54Q16 56 6 64Q-4 56-16 54Q-20 4-16-46Z'),
    fill('lacquer', 'M-12-42Q-2-45 6-54Q14-45 24-42Q28 4 24 50Q14 52 6 58Q-2 52-12 50Q-16 4-12-42Z'),
    // A tiger's mask, folded down its middle.
    placed(
      { x: 6, degrees: 90 },
      ...folded(
        fill('gold', 'M-38 0L-32-9-29 0ZM-16-2L-28-16Q-16-16-12-3ZM-10 0L4-3Q8-10 10 0ZM38 0L44-7 50 0Z'),
        fill('shell', 'M-7-4L-14-16Q0-17-7-4Z'),
        fill('ink', `${circle(-7.5, -11, 2.3)}M15 0L12-15Q32-16 32 0Z`),
        fill('shell', 'M13-13L26-10 14-6ZM15-5L21-2.5 15 0Z'),
      ),
    ),
  ),
});

export const shieldBearer = {
  stats: SHIELD_BEARER,
  moves,
  words: { name: 'Shield bearer', tip: 'Grab him, or get behind his shield.' },
  rig: soldierRig({
    size: 0.53,
    style: 'shield',
    blade: [36, 64],
    head: [pin(parts.helmet, 'head')],
    inFront: [pin(parts.shield, 'farHand', { at: [4, 4] }), pin(parts.mace, 'weapon')],
  }),
} satisfies FighterDefinition;
