import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const gardenWords = translated('gardenWords', {
  title: 'Garden',
  about: 'Mind your own tail',
  names: {
    firstBloom: 'First Bloom',
    catsEar: 'Cat’s Ear',
    dessert: 'Dessert',
    clover: 'Clover',
    snugCorner: 'Snug Corner',
    aboutTurn: 'About Turn',
    fiddlehead: 'Fiddlehead',
    wayHome: 'The Way Home',
    roundPond: 'Round the Pond',
    butterfly: 'Butterfly',
  } satisfies Record<keyof typeof designs, string>,
});
