import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const canalsWords = translated('canalsWords', {
  title: 'Canals',
  about: 'Twins, arrows and bridges',
  names: {
    reflection: 'Reflection',
    overAndUnder: 'Over and Under',
    eddy: 'Eddy',
    twoKoi: 'Two Koi',
    upstream: 'Upstream',
    outOfStep: 'Out of Step',
    mooringKnot: 'Mooring Knot',
    lockGates: 'Lock Gates',
    passingBoats: 'Passing Boats',
    waterTown: 'Water Town',
  } satisfies Record<keyof typeof designs, string>,
});
