import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const gardenWords = translated('gardenWords', {
  title: 'Garden',
  about: 'Mind your own tail',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
