import type { Words } from '../words.ts';

export const words: Words<'hedge'> = {
  name: 'Hedge',
  about: 'Hedges grow beside you, until your tail has passed.',
  crashes: { hedge: (who = 'You') => `${who} ran into a hedge.` },
};
