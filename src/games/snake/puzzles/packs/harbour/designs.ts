import type { Design } from '../design.ts';

export const designs = {
  // A crate pushed onto its goal becomes a food.
  firstCargo: {
    par: 5,
    picture: `
      # # # # # # #
      # # . . . # #
      o > c . g . E
      # # . . . # #
      # # # # # # #`,
  },
  // A crate only moves away from you, so get behind it first.
  astern: {
    par: 6,
    picture: `
      # # E # #
      # # g # #
      # . . . #
      o > c . .
      # . . . #`,
  },
  // Below the bollard there is no turning aside from a push, so the crate goes the long way, over the top.
  bollard: {
    par: 12,
    picture: `
      . . . . .
      . . . . .
      . . # c .
      . o o > .
      . g E . .`,
  },
  // Eating first brings you round to jam the crate against the exit, so stow it in the far berth on a lap the other
  // way.
  stowIt: {
    par: 16,
    picture: `
      . # # # .
      . . . . .
      * # # # .
      . . . . c
      . o o > .
      . # # # E`,
  },
  // Eating the first delivery leads on to the wrong side of the second crate, so leave it and come back from above.
  twoPiers: {
    par: 20,
    picture: `
      . g c . .
      # . # . #
      # g # . #
      . c # . .
      . o o > .`,
  },
  // Working the crate down the steps takes curls that a fed snake cannot make, so the loose food waits.
  gangway: {
    par: 19,
    picture: `
      # . . # # #
      . c . . # #
      < o o o * .
      # # . . g .
      # # # E . #`,
  },
  // There is no room to work until a crate is shoved away from both goals, to be fetched back later.
  tightHold: {
    par: 25,
    picture: `
      # # . . . #
      # E . . # #
      # g . c . #
      # # c . g #
      # o o > # #`,
  },
  // The second crate cannot be turned toward its goal until it has sailed past it, to the far end of the quay.
  roundTrip: {
    par: 31,
    picture: `
      # # # # # # #
      g E g . . . .
      c . . o o > .
      . c # # # . .
      . . . . . . .`,
  },
  // The crate beside the west goal is the only one that can reach the south goal, and another must cross over to
  // take its place.
  manifest: {
    par: 32,
    picture: `
      . g c . .
      . # # # .
      . . . c .
      g c . < o
      # # g # #`,
  },
  // The crate above the lone goal is not meant for it: a far one must get there across both other goals, once they
  // are filled and eaten.
  lastAboard: {
    par: 39,
    picture: `
      # . . . # #
      # . # < o o
      . c g g c .
      . . c # g #
      # # . . . #`,
  },
} satisfies Record<string, Design>;
