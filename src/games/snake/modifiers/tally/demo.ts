import type { Demo } from '../demo.ts';

export const demo: Demo = {
  shows: [
    (game) => game.eaten === 1 && game.items.size === 4,
    (game) => game.eaten === 2,
    (game) => game.eaten === 3,
    (game) => game.eaten === 4,
  ],
  length: 2,
  run: { seed: 4153, lead: 'uulld', moves: 'ddrrruuuldddrruu' },
};
