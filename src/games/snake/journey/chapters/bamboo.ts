import type { Design } from './design.ts';

export const BAMBOO: readonly Design[] = [
  {
    id: 'newShoots',
    idea: 'The last number grows in a small loop, so most plain fruit must be passed by until the numbers are done.',
    setup: { stepMs: 240 },
    starSteps: [103, 141],
    picture: `
      . . . * . . . # # . . 4 .
      . # # . # # . # # . # # .
      . # # . # # . # # . # # .
      . # # . # # * # # . . . .
      . # # . 2 . . # # . # # #
      * # # . # # . . . . . . E
      . . . . # # . # # . # # #
      . # # . # # . 3 . . . . .
      . # # * # # . # # . # # *
      . # # . . . . # # . . . .
      1 # # . # # . # # * # # .
      . # # . # # . # # . # # .
      . . . . # # . * . . # # .
      . # # . # # . # # . # # .
      o o o > . . . . * . . . .`,
  },
  {
    id: 'butterflies',
    idea: 'A butterfly outruns a chase, but the tip of a wing turns it back into your mouth.',
    setup: { mods: ['flying'], stepMs: 230, goal: 12, seed: 815 },
    starSteps: [128, 178],
    picture: `
      . . . # # # # # # # . . .
      . . . . # # # # # . . . .
      . . . . . # # # . . . . .
      . . . . . . . . . . . . .
      . . # . . . # . . . # . .
      . . . . . . # . . . . . .
      # . . . . . # . . . . . #
      # # # . . . # . . . # # #
      # # # . . . # . . . # # #
      # . . . . . # . . . . . #
      # . . . . . . . . . . . #
      # . o o > . . . . . . . #
      # . . . . . . . . . . . #
      # . . . . # # # . . . . #
      # . . . # # # # # . . . #`,
  },
  {
    id: 'toadstools',
    idea: 'A meal swaps head and tail, so a dead end is safe for as long as it has a fruit in it.',
    setup: { mods: ['flip'], stepMs: 250 },
    starSteps: [86, 118],
    picture: `
      # # # # . . . . . # # # #
      # # . . * . . . * . . # #
      # . . . . . . . . . . . #
      . * . . . . # . . . . * .
      . . . . . . . . . . . . .
      . # . # # . . . # # . # .
      . # * # # . . . # # * # .
      * # # # # . . . # # # # *
      # # # # # . * . # # # # #
      # * # # # . . . # # # * #
      # . # * # . . . # * # . #
      # . # . # . . . # . # . #
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      # . o o > . . . . . . . #`,
  },
  {
    id: 'headsOrTails',
    idea: 'Any meal sends you off tail first, so the fruit at the mouth of a pipe must wait until your tail is out.',
    setup: { mods: ['flip'], stepMs: 250 },
    starSteps: [95, 130],
    picture: `
      # 7 # # # # # # # # # # #
      # . # # 5 # # # # # # # #
      # . # # . # # # # # # # #
      # . # # . # # 3 # # # # #
      # . # # . # # . # # # # #
      # . # # . # # . # # 1 # #
      # . # # . # # . # # . # #
      # . # # . # # . # # . # #
      # . # # . # # . # # . # #
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . 8 . . 6 . . 4 . . 2 .
      . . . . . . . . . . . . .
      . o o o > . . . . . . . .
      # # # # # # E # # # # # #`,
  },
  {
    id: 'basketWeave',
    idea: 'The strands pass over and under each other, and only the one that ends in the next number lets you out again.',
    setup: { mods: ['flip'], stepMs: 250 },
    starSteps: [151, 207],
    picture: `
      # # . . . . 6 . . . . # #
      # # . # # # # # # # . # #
      # # . # # # # # # # . # #
      o o o > . . * . . . . . .
      . # # # . # # # . # # # .
      . # # # . # 5 # . # # # .
      . # # # . # . # . # # # .
      . . . . = . = . = . 1 # .
      . # # # . # . # . # # # .
      * # 4 . = . = . = . . . .
      . # # # . # . # . # # # .
      . # # # 2 # . # 3 # # # *
      . # # # # # . # # # # # .
      . . . . . . . . . . . . .`,
  },
];
