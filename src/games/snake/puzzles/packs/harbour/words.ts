import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const harbourWords = translated('harbourWords', {
  title: 'Harbour',
  about: 'Push the crates home',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
