import { circle, fill, line } from '../../../../platform/art.ts';
import { edged, namedParts, part, recoloured } from '../../view/puppets/parts/part.ts';
import { soldierRig, SOLDIER_PARTS } from '../../view/puppets/parts/shared.ts';
import { pin } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { SWORDSMAN, moves } from './stats.ts';

const parts = namedParts('swordsman', {
  sword: part(
    [30, -3, 114, 34],
    edged('lacquer', 'M-14-3H12V3H-14Z'),
    line('edge', 5, circle(-18, 0, 4.5)),
    line('gold', 2.6, circle(-18, 0, 4.5)),
    edged('shell', 'M12-4Q44-4 62-12L66-7 84-17C80 4 60 13 44 10Q28 7 12 5Z'),
    fill('mist', 'M12-4Q44-4 62-12L66-7 84-17Q62 6 12 1Z'),
    edged('gold', 'M10-10Q17 0 10 10H15Q20 0 15-10Z'),
  ),
  headband: part(
    [-22, 6, 50, 50],
    edged(
      'cinnabar',
      'M0-2C-12-14-24-4-40-16L-36-6-44-2C-28 6-14-2 0 3ZM0 0C-12 2-18 16-34 14L-28 20-32 27C-14 26-10 10 0 4Z',
    ),
  ),
  topknot: part(
    [0, -56, 50, 50],
    edged('ink', 'M-20-38C-22-58 20-60 21-40ZM-10-52C-18-62-10-72-2-70L-4-78 4-71 10-76C12-66 8-58 2-52Z'),
    edged('gold', 'M-10-57H5V-52H-10Z'),
    edged('cinnabar', 'M-22-42Q0-49 22-45V-37Q0-41-21-34Z'),
  ),
  redTunic: recoloured(SOLDIER_PARTS.torso, { indigo: 'lacquer', mist: 'sand', sand: 'ink' }),
});

export const swordsman = {
  stats: SWORDSMAN,
  moves,
  words: { name: 'Swordsman', tip: 'They come from both sides. Keep them in front.' },
  rig: soldierRig({
    size: 0.5,
    style: 'sword',
    blade: [14, 84],
    body: { torso: parts.redTunic },
    behind: [pin(parts.headband, 'head', { at: [-19, -38], sway: 0.4, isLoose: true })],
    head: [pin(parts.topknot, 'head')],
    inFront: [pin(parts.sword, 'weapon')],
  }),
} satisfies FighterDefinition;
