import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const cliffsWords = translated('cliffsWords', {
  title: 'Cliffs',
  about: 'Length is reach',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
