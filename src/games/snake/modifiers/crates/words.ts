import type { Words } from '../words.ts';

export const words: Words<'crates'> = {
  name: 'Crates',
  about: 'Push the crate onto its mark to free the food. A stuck one starts afresh.',
  aboutPlaced: 'Push a crate onto any mark to free its food.',
  clashes: { keys: 'a food can be locked in only one way' },
  crashes: { crate: (who) => (who ? `${who} ran into a stuck crate.` : 'The crate had no room to move.') },
};
