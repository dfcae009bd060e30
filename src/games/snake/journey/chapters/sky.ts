import type { Design } from './design.ts';

export const SKY: readonly Design[] = [
  {
    id: 'cloudGate',
    idea: 'A portal keeps your heading, so each ring must be entered facing the way that its twin’s niche opens.',
    setup: { stepMs: 190 },
    starSteps: [92, 126],
    picture: `
      #  #  #  p  #  #  #  #  #  q  #  #  #
      #  #  #  .  #  #  E  #  #  .  #  #  #
      #  #  #  *d #  .  .  .  #  *d #  #  #
      #  .  .  .  .  .  .  .  .  .  .  .  #
      .  2  .  .  .  .  .  .  .  .  .  4  .
      .  .  .  .  .  .  *  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .  .  .  .  .
      #  .  #  #  .  #  #  #  .  #  #  .  #
      #  s  #  #  q  #  #  #  p  #  #  t  #
      #  .  #  #  .  #  #  #  .  #  #  .  #
      .  .  .  .  .  .  .  .  .  .  .  .  .
      .  3  .  .  .  .  *  .  .  .  .  1  .
      .  .  o  o  o  >  .  .  .  .  .  .  .
      #  .  .  .  .  .  .  .  .  .  .  .  #
      #  #  #  *u #  #  #  #  #  *u #  #  #
      #  #  #  .  #  #  #  #  #  .  #  #  #
      #  #  #  t  #  #  #  #  #  s  #  #  #`,
  },
  {
    id: 'peachGarden',
    idea: 'Your hedges join up with the trunks and fence off ground that looks open, so never curl inward on a peach.',
    setup: { mods: ['hedge'], stepMs: 190 },
    starSteps: [68, 93],
    picture: `
      # # # # # # E # # # # # #
      # # # # # . . . # # # # #
      # # # . * . . . * . # # #
      # . . . . . . . . . . . #
      # . * . * . 3 . * . * . #
      . . . # . . . . . # . . .
      * . * . * . . . * . * . *
      . . . . . . # . . . . . .
      * . * . . . # . . . * . *
      . . . # . . . . . # . . .
      1 . . . * . . . * . . . 2
      . . . . . . . . . . . . .
      # . o o o o o o > . . . #
      # # # . . . . . . . # # #
      # # # . . . # . . . # # #`,
  },
  {
    id: 'magpieBridge',
    idea: 'Twins share the ring between the banks, so it holds a snake only half as long as it looks.',
    setup: { mods: ['mirror'], stepMs: 200 },
    starSteps: [88, 120],
    picture: `
      # # . . . . . . . . . # #
      . 1 . . . * . . . . . . .
      . . . . . . . . . 3 . . .
      . . . . . . . * . . . . E
      # # # . # # # # # # # # #
      # # # . . . * . . . # # #
      # # # . # # # # # . # # #
      # # # . # # # # # . # # #
      # # # * # # # # # . # # #
      # # # . # # # # # . # # #
      # # # . # # # # # . # # #
      # # # . * . . . . . # # #
      # # # # # # # # # . # # #
      . . * . . . . . . . . . .
      . . . . . . . * . . . 4 .
      . 2 . . . . . . . . . . .
      # # o o o o o > . . . # #`,
  },
  {
    id: 'silkLoom',
    idea: 'Your gaps always fall on one colour of square, so two of the knot’s four loops can be crossed at any length and two cannot.',
    setup: { mods: ['lace'], stepMs: 185 },
    starSteps: [108, 148],
    picture: `
      . * . . # # # # # # . . * .
      . # # . # # # # # # . # # .
      . # # . # # # # # # . # # .
      . . . . . . . . . . . . . .
      # # # . # # . # # # . # # #
      # # # * # # . # # # * # # #
      # # # . # # . # # # . # # #
      # # # . . * . . * . . # # #
      # # # * # # . # # # * # # #
      # # # . # # . # # # . # # #
      . . . o o o o o > . . . . .
      . # # . # # . # # # . # # .
      . # # . # # . # # # . # # .
      . * . . # # . # # # . . * .
      # # # # # # . # # # # # # #
      # # # # # # E # # # # # # #`,
  },
  {
    id: 'pearl',
    idea: 'The last hall is so full of fruit that your tail hardly moves, so it must be swept in one stroke that ends at the pearl.',
    setup: { stepMs: 200 },
    starSteps: [97, 133],
    picture: `
      . . * . . . * . . . * . .
      . # # # # # # # # # # # .
      . # * . * . * . * . * # .
      * # . # . # . # . # . # *
      . # * . * . * # * . * # .
      . # . # . # . # . # . # .
      . # * . * . E . * . * # .
      * # . # # # . # . # . # *
      . # * . * . * . * . * # .
      . # . # . # . # # # . # .
      . . * . * . * . * . * # .
      # # # # # # # # # # # # *
      # # # # # # # # # # # # .
      # # # # # # # # # # # # .
      o o o o o o o o o > . . .`,
  },
];
