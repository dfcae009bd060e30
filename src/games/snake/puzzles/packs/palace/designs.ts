import type { Design } from '../design.ts';

export const designs = {
  // The food opens the gate.
  first: {
    par: 4,
    picture: `
      # # # # # # #
      # # # # # # #
      o o > . * . E
      # # # # # # #
      # # # # # # #`,
  },
} satisfies Record<string, Design>;
