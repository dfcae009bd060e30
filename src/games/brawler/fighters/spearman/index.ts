import { fill, line } from '../../../../platform/art.ts';
import { edged, namedParts, part } from '../../view/puppets/parts/part.ts';
import { soldierRig } from '../../view/puppets/parts/shared.ts';
import { pin } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { SPEARMAN, moves } from './stats.ts';

const parts = namedParts('spearman', {
  hat: part(
    [0, -15, 78, 50],
    edged('cinnabar', 'M-2-28C-8-40-20-38-26-30Q-14-32-6-24Z'),
    edged('sand', 'M-36 4Q-17-10 0-29Q17-10 36 4Q0 9-36 4Z'),
    fill('ink', 'M0-22L-15 2-11 2.5ZM0-22L-1.5 3H2.5ZM0-22L12 2.5 16 2Z'),
  ),
  spear: part(
    [55, 0, 240, 28],
    edged('sand', 'M-62-2.2H130V2.2H-62Z'),
    edged('cinnabar', 'M132 0Q124-12 108-11L114-4 106 0 114 4 108 11Q124 12 132 0Z'),
    edged('shell', 'M130 0L141-8 172 0 141 8Z'),
    line('mist', 2, 'M135 0H160'),
  ),
});

export const spearman = {
  stats: SPEARMAN,
  moves,
  words: { name: 'Spearman', tip: 'He outreaches you. Come from the side, and jump his low sweep.' },
  rig: soldierRig({
    size: 0.5,
    style: 'spear',
    blade: [130, 172],
    head: [pin(parts.hat, 'head', { at: [0, -41] })],
    held: [pin(parts.spear, 'weapon')],
    isTwoHanded: true,
  }),
} satisfies FighterDefinition;
