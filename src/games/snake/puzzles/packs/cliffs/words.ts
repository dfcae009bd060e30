import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const cliffsWords = translated('cliffsWords', {
  title: 'Cliffs',
  about: 'Length is reach',
  names: {
    ditch: 'The Ditch',
    steppingStone: 'Stepping Stone',
    dive: 'High Dive',
    bramble: 'Bramble',
    doorstep: 'Doorstep',
    kite: 'Kite',
    hairpin: 'Hairpin',
    oldPine: 'Old Pine',
    dryWell: 'Dry Well',
    grotto: 'Grotto',
  } satisfies Record<keyof typeof designs, string>,
});
