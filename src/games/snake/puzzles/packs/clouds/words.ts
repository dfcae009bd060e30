import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const cloudsWords = translated('cloudsWords', {
  title: 'Clouds',
  about: 'All that, and falling',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
