import type { Design } from '../design.ts';

export const designs = {
  // The 2 under your nose is solid until you have eaten the 1.
  takeANumber: {
    par: 7,
    picture: `
      # . . . #
      # 3 . 1 #
      # . 2 . #
      . . ^ . .
      . . o . .`,
  },
  // The 2 blocks the short way to the 1, so come round from the other side.
  backDoor: {
    par: 7,
    picture: `
      . 2 1 . .
      . # # # .
      . . ^ . .
      # # o # #
      # # o # #`,
  },
  // Taken head on, the 1 leaves your body across the way out, so take it from the side.
  elbowRoom: {
    par: 13,
    picture: `
      . . # 3 2
      . . # 1 .
      . . # ^ .
      # . # o #
      # . E . #`,
  },
  // A plain food can be eaten at any time, but the lane behind this one is shut until the 2 has gone.
  freeSample: {
    par: 15,
    picture: `
      . . ^ * .
      . # o # .
      . # o # .
      1 # o # .
      . # . # .
      . . 2 . .`,
  },
  // The 1 need not come first: only a snake that has eaten nothing else gets out of the plain food’s corner.
  earlyBird: {
    par: 15,
    picture: `
      . . # # #
      . . . . .
      # E < o o
      . . 1 . #
      . . 2 . *
      # # # . .`,
  },
  // Running straight through 1 and 2 coils you up at the 4, so drop on each from above and keep to the bottom row.
  basket: {
    par: 22,
    picture: `
      . . . . .
      . # # # .
      E # # # .
      3 4 . . .
      o o > 1 2`,
  },
  // The row of stalls leads into a trap, so take the 1 and the 2 from the side, with a lap after each.
  oneAtATime: {
    par: 26,
    picture: `
      o o o > .
      . . # . .
      . E # 1 .
      . . # 2 .
      . . # 4 3`,
  },
  // The 3 is two steps from the 2, but your body would shut the alley, so first go round the whole block.
  justLooking: {
    par: 32,
    picture: `
      . . # . .
      3 4 # . .
      . 2 # E *
      . . . . 1
      . # # # .
      . . o o >`,
  },
  // You leave the 4 only by chasing your tail round a ring of eight, so lay that ring from the 2 and leave the plain food.
  fullHouse: {
    par: 24,
    picture: `
      . < o o o
      . . . * 1
      . # # # .
      E . . 2 .
      . . . 3 4`,
  },
  // The plain food has one place in the order: after the 3, whose alley fits only six, and before the dead end at the 4.
  closingTime: {
    par: 35,
    picture: `
      . 1 . . . . 2
      . * . . . . .
      . . . # . E 4
      # ^ . # . . #
      # o . # . . #
      # o . # . 3 #`,
  },
} satisfies Record<string, Design>;
