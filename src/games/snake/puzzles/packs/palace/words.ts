import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const palaceWords = translated('palaceWords', {
  title: 'Palace',
  about: 'Keys and guards',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
