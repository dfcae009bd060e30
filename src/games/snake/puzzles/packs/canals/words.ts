import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const canalsWords = translated('canalsWords', {
  title: 'Canals',
  about: 'Twins, arrows and bridges',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
