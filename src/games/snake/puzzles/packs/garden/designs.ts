import type { Design } from '../design.ts';

export const designs = {
  // The gate straight ahead stays shut until every food is eaten.
  firstBloom: {
    par: 8,
    picture: `
      # . . . #
      # * E * #
      # . . . #
      # # ^ # #
      # # o # #`,
  },
  // The corner looks too tight to leave, but your tail moves out as your head moves in.
  catsEar: {
    par: 9,
    picture: `
      . . # . *
      o o > . .
      # . . . #
      # . . . #
      # # E # #`,
  },
  // There is no backing out of a dead end, so the food under your nose comes last.
  dessert: {
    par: 15,
    picture: `
      . . * . .
      . # # # .
      . # * # .
      . . ^ . .
      # # o # #`,
  },
  // The lane behind the near food ends at the gate, so take it only when it is the last.
  clover: {
    par: 14,
    picture: `
      # # . . . # #
      # # * # . # #
      . o o o > . E
      . # . # * # .
      . . . # . . .`,
  },
  // Only a snake of four can turn in the corner, so go there before the near food makes you five.
  snugCorner: {
    par: 12,
    picture: `
      . . # . *
      . . E . .
      # . * . #
      . . < o o
      . . . . .`,
  },
  // One bite makes you too long to turn anywhere, so turn round first and eat on the way back.
  aboutTurn: {
    par: 16,
    picture: `
      * . # . .
      ^ . . . .
      o # # # .
      o * # . .
      o E . . .`,
  },
  // No lane leads back, so spiral inward on the lawn, leaving room to come round to the middle lane.
  fiddlehead: {
    par: 21,
    picture: `
      . . * . ^
      . . * * o
      . # * # o
      . # . # o
      . # . # o
      . . E . o`,
  },
  // The first two foods that you pass must wait until you have turned round in the far bed.
  wayHome: {
    par: 25,
    picture: `
      ^ . * E .
      o . # . .
      o . # . .
      o * # * *
      o * . . .`,
  },
  // The path round the pond fits a snake of eight, so turn by eating the ends of the row and save its middle.
  roundPond: {
    par: 27,
    picture: `
      # # # . . .
      # # # * * *
      o o o o > .
      # . # # E #
      # . . . # #
      # . # . # #
      # . . * # #`,
  },
  // You can just turn in the left wing at six long and the right at eight, so two easy foods must wait for both.
  butterfly: {
    par: 39,
    picture: `
      * . . . .
      < o o o o
      . # # # .
      . * # * .
      . . E . *
      . * # . .
      . . # . .`,
  },
} satisfies Record<string, Design>;
