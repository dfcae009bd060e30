import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const marketWords = translated('marketWords', {
  title: 'Market',
  about: 'One, two, three',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
