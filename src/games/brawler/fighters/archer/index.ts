import { fill, line, placed } from '../../../../platform/art.ts';
import { edged, namedParts, part, recoloured, teeth } from '../../view/puppets/parts/part.ts';
import {
  DRAWN_BOW,
  SHARED_PARTS,
  soldierRig,
  SOLDIER_PARTS,
  isDrawing,
} from '../../view/puppets/parts/shared.ts';
import { pin } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { ARCHER, moves } from './stats.ts';

const parts = namedParts('archer', {
  quiver: part(
    [-10, -14, 70, 96],
    placed(
      { degrees: -28 },
      ...[-12, 0, 12].flatMap((degrees) =>
        placed({ degrees }, line('edge', 2, 'M0 0V-46'), ...edged('shell', 'M0-40L-4-46V-60L0-55 4-60V-46Z')),
      ),
      ...edged('lacquer', 'M-10-26H10L8 30Q0 36-8 30Z'),
      fill('gold', teeth(-9, -14, 6, 8, 3)),
    ),
  ),
  hood: part(
    [-11, -43, 84, 104],
    edged('shell', 'M2-52C-2-72-12-86-30-92C-26-76-16-60 2-52Z'),
    line('cinnabar', 2, 'M0-55Q-12-70-22-84'),
    edged(
      'pine',
      'M27-38C18-62-10-68-26-54Q-36-46-50-48Q-42-32-28-28L-30 2Q-14 8 0 2Q-12-12-8-33Q8-40 27-38Z',
    ),
    line('jade', 2.6, 'M21-42Q2-44-12-36Q-16-14-8 0'),
  ),
  paleTunic: recoloured(SOLDIER_PARTS.torso, { indigo: 'sand', mist: 'pine', sand: 'lacquer' }),
  greenSkirt: recoloured(SOLDIER_PARTS.skirt, { indigo: 'pine', mist: 'sand' }),
});

export const archer = {
  stats: ARCHER,
  moves,
  words: { name: 'Archer', tip: 'He keeps away, and is frail. Run him down.' },
  rig: soldierRig({
    size: 0.48,
    style: 'bow',
    blade: [0, 0],
    body: { torso: parts.paleTunic, skirt: parts.greenSkirt },
    behind: [pin(parts.quiver, 'torso', { at: [-24, -26] })],
    head: [pin(parts.hood, 'head')],
    held: [pin(SHARED_PARTS.bow, 'farHand', { showsIn: (pose) => !isDrawing(pose) })],
    inFront: [DRAWN_BOW],
  }),
} satisfies FighterDefinition;
