import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const moonWords = translated('moonWords', {
  title: 'Moon',
  about: 'Portals and flips',
  names: {
    moonGate: 'Moon Gate',
    aboutTurn: 'About Turn',
    windward: 'Windward',
    rabbitEars: 'Rabbit Ears',
    doubleTake: 'Double Take',
    toehold: 'Toehold',
    moonInTheWell: 'Moon in the Well',
    farSide: 'Far Side',
    bothEnds: 'Both Ends',
    roundTrip: 'Round Trip',
  } satisfies Record<keyof typeof designs, string>,
});
