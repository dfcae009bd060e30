import type { Words } from '../words.ts';

export const words: Words<'gravity'> = {
  name: 'Gravity',
  about: 'You fall until some part of you rests on something.',
  clashes: { wrap: 'a fall would never end' },
  crashes: {
    thorns: (who = 'You') => `${who} touched the thorns.`,
    fall: (who = 'You') => `${who} fell off the board.`,
  },
};
