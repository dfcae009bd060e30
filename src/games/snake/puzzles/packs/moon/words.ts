import { translated } from '../../../../../shell/i18n/translate.ts';
import type { designs } from './designs.ts';

export const moonWords = translated('moonWords', {
  title: 'Moon',
  about: 'Portals and flips',
  names: { first: 'First' } satisfies Record<keyof typeof designs, string>,
});
