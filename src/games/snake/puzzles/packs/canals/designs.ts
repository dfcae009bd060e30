import type { Design } from '../design.ts';

export const designs = {
  // The twin mirrors each move, and eats what the snake cannot reach.
  reflection: {
    par: 6,
    rules: ['mirror'],
    picture: `
      # . . . . . #
      o o > . . . E
      # # # # # # #
      . . . . . . .
      # . * . . . #`,
  },
  // A bridge lets the snake cross its own body.
  overAndUnder: {
    par: 9,
    picture: `
      . . # . .
      . = . = .
      # . # ^ #
      # * # o #
      # . # o #
      # . # o #
      # . # o #`,
  },
  // An arrow turns the head once and is gone, so ride the loop round and the way is clear.
  eddy: {
    par: 11,
    picture: `
      # ↓ . ← # # #
      # . # ↑ # # #
      o o > ↑ . . #
      # # # # # . #
      # # # * . . #`,
  },
  // The twins coil round each other, and get clear only by one entering the cell that the other's tail is leaving.
  twoKoi: {
    par: 12,
    rules: ['mirror'],
    picture: `
      E . . # . .
      . . . . * .
      # . . . * #
      . . < o o o
      . . # . . .`,
  },
  // An arrow met head on has no hold, so go against it to reach the corner before the nearer food.
  upstream: {
    par: 14,
    picture: `
      . . # . .
      * → . . E
      # . * . #
      . . . ↑ .
      . . < o o`,
  },
  // The twin's food lies opposite a wall, so cross the bridge to put the two out of step before eating anything.
  outOfStep: {
    par: 15,
    rules: ['mirror'],
    picture: `
      # . . . . . #
      . . . # = . .
      o o > * . . E
      # # # # # # #
      . . . . . . .
      . . . * . . .
      # . . . . . #`,
  },
  // The far corner is left by a knot across the snake's own back, which it can tie only before the near foods.
  mooringKnot: {
    par: 23,
    picture: `
      . . # # # . *
      o . . = . = .
      o * # # # . .
      o . . * . E .
      v . # # # . .`,
  },
  // Go down hungry to spend the arrow, since only a short snake can turn round where it points, and then come back
  // to eat.
  lockGates: {
    par: 26,
    picture: `
      . * . . .
      . o o o >
      . . ↑ . .
      # # . # #
      . . ← → .
      . . E * .`,
  },
  // The two foods beside the twin must wait for the far one, and the twins can pass each other only nose to tail.
  passingBoats: {
    par: 23,
    rules: ['mirror'],
    picture: `
      . * # # # . .
      . . . . . . .
      o o > . = . .
      . # . # * # .
      . = . . . . .
      . E . . * . .
      . . # # # . .`,
  },
  // The nearest food goes last, and each bridge shifts one twin alone, so plan the crossings that line the twin up
  // with the exit.
  waterTown: {
    par: 26,
    rules: ['mirror'],
    picture: `
      # . . . * . #
      . . . . . = E
      . . . . . . .
      # # # # # # #
      * = ↓ . → . .
      . . . * < o o
      # . . . . . #`,
  },
} satisfies Record<string, Design>;
