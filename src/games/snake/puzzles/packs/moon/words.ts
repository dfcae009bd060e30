import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const moonWords = translated('moonWords', {
  title: 'Moon',
  about: 'Portals and flips',
  names: {
    moonGate: 'Moon Gate',
    aboutTurn: 'Tail First',
    windward: 'Windward',
    rabbitEars: 'Rabbit Ears',
    doubleTake: 'Double Take',
    toehold: 'Toehold',
    moonInTheWell: 'Moon in the Well',
    farSide: 'Far Side',
    bothEnds: 'Both Ends',
    roundTrip: 'Fare Home',
  } satisfies Record<keyof typeof designs, string>,
});
