import type { Design } from '../design.ts';

export const designs = {
  // Eating one food of a pair brings the head out at the other, beyond the wall.
  moonGate: {
    par: 7,
    picture: `
      # . . . . . #
      o o > . . p .
      # # # # # # #
      . p . . . E .
      # . . . . . #`,
  },
  // A meal swaps head and tail, so the snake can leave a dead end.
  aboutTurn: {
    par: 6,
    rules: ['flip'],
    picture: `
      E . . . .
      # . o . #
      # # o # #
      # # v # #
      # # . # #
      # # * # #`,
  },
  // The head comes out facing as it went in, so going straight at the portal leaves it facing a wall.
  windward: {
    par: 7,
    picture: `
      # . . . . . #
      o o > p . . .
      # . . . . . #
      # # # # # # #
      # E . . . p #`,
  },
  // The second ear lets the head out where its own tail is in the way, so take a lap first to draw the tail through.
  rabbitEars: {
    par: 15,
    picture: `
      # p # q #
      # * # * #
      q < o o o
      . . # . p
      . E . . .
      # . . . #`,
  },
  // The food before the exit turns the snake away, so the tail must be waiting at another food to turn it back.
  doubleTake: {
    par: 15,
    rules: ['flip'],
    picture: `
      # E # . #
      # * # * #
      . < o o o
      . . # . .
      . . # . .
      # * # . #`,
  },
  // A flip leaves only the tail beyond the portal, so the very next move must be a meal that flips it back.
  toehold: {
    par: 11,
    rules: ['flip'],
    picture: `
      # . . . . . #
      o o > . . . .
      . . . p . * .
      # # # # # # #
      # # E . p # #`,
  },
  // Nothing leads out of the well, so dip in and eat while the tail is still outside, and the flip brings the head
  // home.
  moonInTheWell: {
    par: 16,
    rules: ['flip'],
    picture: `
      # . . * #
      p . E . .
      . # * # .
      o o > . .
      # # # # #
      # . * . #
      # . p . #`,
  },
  // The row cannot be eaten in one pass, so open it at the middle, and keep the food beside the exit for last.
  farSide: {
    par: 26,
    rules: ['flip'],
    picture: `
      o . . # . . .
      o * * * E . .
      o # # # # # .
      v . * . . . .
      . . . # . . .`,
  },
  // One portal is the meal that flips the snake through the other, so clear the upper room and end up stretched
  // between them.
  bothEnds: {
    par: 33,
    rules: ['flip'],
    picture: `
      # . . . * . #
      . . # p # q *
      . . . < o o .
      # # # # # # #
      p . . . q E .
      . * # . # . .
      # . . . . . #`,
  },
  // Each crossing needs a food waiting at the tail, so the food nearest the way in must be saved for the way home.
  roundTrip: {
    par: 25,
    rules: ['flip'],
    picture: `
      p . . # q . .
      . E . # . . .
      . . . # . * .
      ^ * . # * . .
      o # q # . # .
      o . . # * . p`,
  },
} satisfies Record<string, Design>;
