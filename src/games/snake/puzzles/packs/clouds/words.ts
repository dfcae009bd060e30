import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const cloudsWords = translated('cloudsWords', {
  title: 'Clouds',
  about: 'All that, and falling',
  names: {
    legUp: 'Leg Up',
    anchor: 'Anchor',
    scaffold: 'Scaffold',
    downdraught: 'Downdraught',
    trapeze: 'Trapeze',
    eyrie: 'Eyrie',
    acrobats: 'Acrobats',
    headstand: 'Headstand',
    porter: 'Porter',
    heavensGate: 'Heaven’s Gate',
  } satisfies Record<keyof typeof designs, string>,
});
