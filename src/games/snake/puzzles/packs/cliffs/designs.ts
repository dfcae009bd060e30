import type { Design } from '../design.ts';

export const designs = {
  // Two cells cannot climb out of the ditch, and three can.
  ditch: {
    par: 7,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      o > . . . . E
      # # . . . # #
      # # . . * # #
      # # # # # # #`,
  },
  // The near food is the only way over the gap, so cross on it and eat it last.
  steppingStone: {
    par: 8,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . . . . . .
      o > . . . * .
      # # . * . # #
      # # . . . # #`,
  },
  // Circle the food and eat it from above, to dive head first and reach the exit before the body meets the
  // thorns.
  dive: {
    par: 12,
    rules: ['gravity'],
    picture: `
      . . . . . .
      . . . o o >
      . . . . * #
      . . . . . #
      . . . . . #
      . . . E x #
      # # # # # #`,
  },
  // Eaten from below, the food leaves you no footing over the thorns; eaten from above, it drops you on your
  // tail, facing the cliff.
  bramble: {
    par: 14,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . . . . . .
      . . . . . E .
      . * . x # # #
      . . < o o o #
      . x # # # # #
      # # # # # # #`,
  },
  // The shut exit is a pier of the bridge, so cross it and come back before the last food opens it.
  doorstep: {
    par: 19,
    rules: ['gravity'],
    picture: `
      . . . . . . . . .
      . . . . . . * . .
      . . . . . . . . .
      o o > . . . . . .
      # # . * E . . # #
      # # . . # . . # #
      # # . . # . . # #`,
  },
  // The low food is the step to the high one, but only for a snake that has first grown on the far one.
  kite: {
    par: 20,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . . . . * .
      . . . . . . .
      . . . . . . .
      * . . . . . .
      . . . . . * .
      . . . < o . E
      # # # # # # #`,
  },
  // Only a snake of four can turn on its own tail at the far food, so the near one must wait.
  hairpin: {
    par: 24,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . E . . . . #
      # # # . . . #
      . . . . * . #
      * . . < o o #
      . . x # x . #
      . # # # # . #`,
  },
  // Three cells cannot come back from the food off the branch, so go down for one of the pair, and leave the
  // other for the way out.
  oldPine: {
    par: 29,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . o o > * .
      . # # # . . .
      . . # . . . .
      * . # . . . .
      * E # . . . .
      # # # # # . .`,
  },
  // Both low foods are stairs to the summit, so eat from the top, and go back down for the outer one before
  // you open the well.
  dryWell: {
    par: 34,
    rules: ['gravity'],
    picture: `
      . . . . . . . .
      * . . . . . . .
      # # . . . . . .
      # # * . . . . .
      # # . x * . . .
      # # . # . < o o
      # # . # # # # #
      # # E # # # # #`,
  },
  // The high foods are footholds for the way back, so drop past both to the far end of the cave, and eat the
  // nearest last of all.
  grotto: {
    par: 39,
    rules: ['gravity'],
    picture: `
      . . . . . . . .
      E . . . * . . .
      # # * . x < o o
      # . . . # # # #
      # . . . # # # #
      * . # . . . # #
      . . # . . . # #
      # # # # # # # #`,
  },
} satisfies Record<string, Design>;
