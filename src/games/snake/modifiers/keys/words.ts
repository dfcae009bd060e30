import type { Words } from '../words.ts';

export const words: Words<'keys'> = {
  name: 'Keys',
  about: 'Fetch the key to open the chest.',
  crashes: { chest: (who) => (who ? `${who} ran into a locked chest.` : 'The chest was still locked.') },
};
