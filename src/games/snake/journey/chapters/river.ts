import type { Design } from './design.ts';

export const RIVER: readonly Design[] = [
  {
    id: 'firstBite',
    idea: 'The gate opens only at the last fruit, so clear the gourd from the bottom up.',
    setup: { stepMs: 270 },
    starSteps: [24, 33],
    picture: `
      # # # # # E # # # # #
      # # # . . . . . # # #
      # # . . . * . . . # #
      # # . . . . . . . # #
      # # # . . * . . # # #
      # # # # . . . # # # #
      # # . . . . . . . # #
      # . . . . . . . . . #
      . . . * . . . . * . .
      . . . . . . . . . . .
      . o o > . . * . . . .
      # . . . . . . . . . #
      # # # . . . . . # # #`,
  },
  {
    id: 'steppingStones',
    idea: 'No snake can turn in the creek, so the fruit at its end must be the last.',
    setup: { stepMs: 270 },
    starSteps: [37, 51],
    picture: `
      # # # # . . . . . # #
      # # . * . . . * . . #
      # . . . . . . . . . #
      . . . . . . . . . . .
      . * . # . # . # . * .
      . . . . . . . . . . .
      # . . . . . . . . . #
      # # . . . . . # # # #
      # # . . . * . . . * #
      # # . . . . . # # # #
      # . . . . ^ . . # # #
      # . . . . o . . # # #
      . . . . . o . # # # #`,
  },
  {
    id: 'roundTheBend',
    idea: 'What look like dead ends run over the edge, and are the short cuts between bends.',
    setup: { mods: ['wrap'], stepMs: 260 },
    starSteps: [30, 42],
    picture: `
      # # # # . . . # # # #
      # # # # . * . . # # #
      # # # # # . . . . # #
      . * . . # # # . * . .
      # # # . # # # . . . #
      # # . . . . . . * . #
      # o o > . . . . . . #
      # . . . # # # # . # #
      . . * . # # # # . * .
      # # . . . . # # # # #
      # # # . * . . . # # #
      # # # # . . . . # # #
      # # # # . * . # # # #`,
  },
  {
    id: 'orchard',
    idea: 'The loop round the root holds a snake of eight, so it comes before the feast in the crown.',
    setup: { stepMs: 260 },
    starSteps: [57, 78],
    picture: `
      # # # . . E . . # # #
      # . . * . . . * . . #
      . . . . . . . . . . .
      . * . . . * . . . * .
      . . . . . . . . . . .
      # . o o > . . * . . #
      # # # . . . . . # # #
      # # # # . . . # # # #
      # # # # . . . # # # #
      # # # # . . . # # # #
      . . . # . . . # # # #
      * # . # . . . # # # #
      . . . . . . . # # # #`,
  },
  {
    id: 'toadPond',
    idea: 'Two eyes of different sizes and a tongue set the order: small loop, large loop, and the dead end last.',
    setup: { stepMs: 250 },
    starSteps: [92, 126],
    picture: `
      # . * . # # # # . * . . #
      # . # . # # # # . # # * #
      # . . . # # # # . # # . #
      # # # . # # # # . . . . #
      # # # . # # # # . # # # #
      # . . . . . . . . . . . #
      . . * . . . . . . . * . .
      . . . . . * . * . . . . .
      . # . o o > . . . . . # .
      . # # . . . . . . . # # .
      . . # # # # . # # # # . .
      . * # # # # * # # # # * .
      . . . # # # # # # # . . .
      # . . . . . . . . . . . #
      # # . . * . . . * . . # #`,
  },
];
