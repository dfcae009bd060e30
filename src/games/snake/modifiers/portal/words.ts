import type { Words } from '../words.ts';

export const words: Words<'portal'> = {
  name: 'Portal',
  about: 'Eat one food, come out at its twin.',
  clashes: { mirror: 'only one twin would go through the portal' },
};
