import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const marketWords = translated('marketWords', {
  title: 'Market',
  about: 'One, two, three',
  names: {
    takeANumber: 'Take a Number',
    backDoor: 'Back Door',
    elbowRoom: 'Elbow Room',
    freeSample: 'Free Sample',
    earlyBird: 'Early Bird',
    basket: 'Basket',
    oneAtATime: 'One at a Time',
    justLooking: 'Just Looking',
    fullHouse: 'Full House',
    closingTime: 'Closing Time',
  } satisfies Record<keyof typeof designs, string>,
});
