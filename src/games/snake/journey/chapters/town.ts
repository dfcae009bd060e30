import type { Design } from './design.ts';

export const TOWN: readonly Design[] = [
  {
    id: 'locksmith',
    idea: 'Each chest is a door: one bars the way out of the shackle, and the other hides a gate that is still shut.',
    setup: { stepMs: 220 },
    starSteps: [72, 99],
    picture: `
      # # . . . . k . . . . # #
      # # . # # # # # # # . # #
      # # . # # # # # # # . # #
      # # * # # # # # # # J # #
      # # . # # # # # # # . # #
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . ^ . . . # . . . . * .
      . . o . . # # # . . . . .
      . . o . # # E # # . . . .
      . . . . . # . # . . . . .
      . * . . . # . # . . . j .
      . . . . . # K # . . . . .
      . . . . . . . . . . . . .
      # . . * . . . . . * . . #`,
  },
  {
    id: 'porter',
    idea: 'A crate against the wall can only slide along it, so the mark by the wall must be saved for that one.',
    setup: { stepMs: 250 },
    starSteps: [55, 75],
    picture: `
      # # # # # . . . # # # # #
      # # # . . . * . . . # # #
      # . . . . . . . . . . . #
      . . * . . . . . . . * . .
      # . . . . . . . . . . . #
      # . . . . . . . . . . . #
      # c . . . . . . . g . . #
      # . . . . . . . . . . . #
      # . . . # # . # # . . . #
      # . . . # # . # # . . . #
      # . . . . . . . . . . . #
      # . . . . . . . . . . . #
      # g . c . . . < o o o . #
      # . . . . . . . . . . . #
      # . . . . . . . . . . . #`,
  },
  {
    id: 'gatekeepers',
    idea: 'A guard makes its tunnel one way, and the unguarded fruit at the wrong end is bait.',
    setup: { stepMs: 215 },
    starSteps: [143, 195],
    picture: `
      .  .  .  .  .  .  .  .  *l .  .  .  .
      .  #  #  #  #  #  *  #  #  #  #  #  .
      .  #  #  #  #  #  .  #  #  #  #  #  .
      .  #  #  #  #  #  *u #  #  #  #  #  .
      .  #  #  .  .  .  .  .  .  .  #  #  .
      .  #  #  .  .  .  .  .  .  .  #  #  .
      .  #  #  .  .  .  .  .  .  .  #  #  .
      .  *l .  *  .  .  E  .  .  *l .  *  .
      .  #  #  .  .  .  .  .  .  .  #  #  .
      .  #  #  .  .  .  .  .  .  .  #  #  .
      .  #  #  .  .  .  .  .  .  .  #  #  .
      .  #  #  #  #  #  *d #  #  #  #  #  .
      .  #  #  #  #  #  .  #  #  #  #  #  .
      .  #  #  #  #  #  *  #  #  #  #  #  .
      o  o  o  >  .  .  .  .  .  .  *r .  .`,
  },
  {
    id: 'moonGates',
    idea: 'Each portal works once and the gardens have no doors, so the one that leads to the gate is the last to take.',
    setup: { stepMs: 215 },
    starSteps: [114, 156],
    picture: `
      # # . . . # # # # # . * . # #
      # . . . * . # # # . . . . . #
      . . q . . . . # . * . . . . *
      . . . . . . . # . . . s . . .
      * . . . s . . # . . . . . . .
      . . . p . . * # * . . . q . .
      # . . . t . # # # . . . . . #
      # # . . . # # # # # . * . # #
      # # # # # # # # # # # # # # #
      # # . * . # # # # # . E . # #
      # . . . . . # # # . . . . . #
      * . . . . . * # * . . . . . *
      . . . . p . . # . . . . . . .
      . . . . . . . # . . . t . . .
      * . . . . . * # * . . . . . *
      # o > . . . # # # . . . . . #
      # # . . . # # # # # . . . # #`,
  },
  {
    id: 'shadowPlay',
    idea: 'Your half is bare and the scenery is all on the shadow’s side, so a fruit in the open can lie in its blind alley.',
    setup: { mods: ['mirror'], stepMs: 250 },
    starSteps: [59, 81],
    picture: `
      # . . . . . k . . . . . #
      . * . . . . . . . . . * .
      . . # . . # # # . . # . .
      * . # . . # . # . . # . J
      . . # . . # . # . . # . .
      . . . . . . . . . . . . .
      . . * . . . . . * . . . .
      # # # # # # # # # # # # #
      o o o > . . * . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . j .
      . . . . . . * . . . . . .
      . . . . . . . . . * . K .
      . . . . . . . . . . . . .
      # . * . . . . . . . * . #`,
  },
];
