import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const harbourWords = translated('harbourWords', {
  title: 'Harbour',
  about: 'Push the crates home',
  names: {
    firstCargo: 'First Cargo',
    astern: 'Astern',
    bollard: 'Bollard',
    stowIt: 'Stow It',
    twoPiers: 'Two Piers',
    gangway: 'Gangway',
    tightHold: 'Tight Hold',
    roundTrip: 'Round Trip',
    manifest: 'Manifest',
    lastAboard: 'Last Aboard',
  } satisfies Record<keyof typeof designs, string>,
});
