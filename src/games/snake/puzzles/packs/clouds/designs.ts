import type { Design } from '../design.ts';

export const designs = {
  // A crate is a step that you can move to the foot of the cliff.
  legUp: {
    par: 7,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . . . . . E
      . . . . . # #
      . . . . . # #
      o o > c . # #
      # # # # # # #`,
  },
  // Dive into the portal with your tail on the ledge, and it holds you up from the other side.
  anchor: {
    par: 8,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . E p . . .
      # # # . o o >
      # # # . . p #
      # # # . . . #`,
  },
  // The 2 is solid ground until its turn, so cross over it and come at the 1 from the far side.
  scaffold: {
    par: 15,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      < o o . 2 . .
      # # . 1 . . E
      # # . . . # #
      # # . . . # #`,
  },
  // An arrow cannot turn a falling head, so let go of the ledge just as you touch the one that points at the
  // edge.
  downdraught: {
    par: 13,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      ← . o o > . .
      ↓ # # # . . .
      . # # # . . .
      . . . . * . .
      # # # . . . E
      # # # . . . #`,
  },
  // A bridge bears weight, so loop back through the high one, and hang from it to eat and reach the other.
  trapeze: {
    par: 14,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . = . . . . .
      < o o * . . .
      # . . . . = E
      # . . . . # #
      # . . . . # #`,
  },
  // The key is a foothold until you take it from the side or below, and the guarded food is the only step to
  // the chest.
  eyrie: {
    par: 20,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      # # . . o o >
      . . . . . . #
      Kr . . . . . #
      # *u . . . k #
      # E . . . . #
      # # # # # . #`,
  },
  // Neither twin can reach the ledge alone, so they take turns to stand on each other.
  acrobats: {
    par: 16,
    rules: ['gravity', 'mirror'],
    picture: `
      . . . . . . . .
      . . * . . . . E
      . . . . . # # #
      . . . * . . . #
      . . . . . . . #
      . o o > . . . #
      # # # # # # # #`,
  },
  // Eat the last food downward with your tail up by the ledge, and the flip puts your head there.
  headstand: {
    par: 16,
    rules: ['gravity', 'flip'],
    picture: `
      . . . . . . .
      . E . . . . .
      # # # . . . .
      # . . . . . *
      # . . * . . .
      # . . < o o .
      # # # . # # #`,
  },
  // The crate lands on the food, short of its goal, so eat the food from under it and lift it on your head to
  // push it again.
  porter: {
    par: 30,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . . . . . .
      o o > c . . .
      . . # E # # .
      . * # # # # .
      g . # # # # .
      . # # # # # .
      # # # # # # #`,
  },
  // Carry the crate over the hole, and use it twice: as a step to the food, then as an anchor for the climb
  // out of the portal.
  heavensGate: {
    par: 34,
    rules: ['gravity'],
    picture: `
      . . . . . . .
      . . . # # # .
      . * . # # # E
      . . p # # # #
      . . . p . . .
      . . . . c . .
      . . . . < o o
      # # # # . # #`,
  },
} satisfies Record<string, Design>;
