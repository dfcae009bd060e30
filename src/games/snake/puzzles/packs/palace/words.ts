import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const palaceWords = translated('palaceWords', {
  title: 'Palace',
  about: 'Keys and guards',
  names: {
    theKey: 'The Key',
    sideDoor: 'Side Door',
    theCloset: 'The Closet',
    twoDoors: 'Two Doors',
    lattice: 'Lattice',
    finePrint: 'Fine Print',
    secondAudience: 'Second Audience',
    throneRoom: 'Throne Room',
    treasury: 'Treasury',
    twoWings: 'Two Wings',
  } satisfies Record<keyof typeof designs, string>,
});
