import type { Design } from '../design.ts';

export const designs = {
  // The chest that bars the door is solid until its key is taken.
  theKey: {
    par: 7,
    picture: `
      # # E # #
      # # K # #
      . . . . k
      . . ^ . .
      # . o . #`,
  },
  // A food cannot be entered through its guards, so go round to an open side.
  sideDoor: {
    par: 5,
    picture: `
      # # E # #
      # . . . #
      # . *dl . #
      # . ^ . #
      # # o # #`,
  },
  // A key adds no length but a meal does, and only an unfed snake can turn in the closet.
  theCloset: {
    par: 18,
    picture: `
      k . # o E
      . . # o K
      # . # o #
      # . * v #
      # . . . #`,
  },
  // The passage has no room to turn, so pass the chest just opened and come back to enter by the second key.
  twoDoors: {
    par: 21,
    picture: `
      . . # # # . E
      . . . k < o o
      # # K # j # #
      # # . . J # #
      # # # . # # #`,
  },
  // The way out of each food runs into the guard of another, so start at the far end of the chain.
  lattice: {
    par: 23,
    picture: `
      . . . . o
      . # . # o
      *rd . . . v
      . # *d # .
      . . *ul . .`,
  },
  // The only way on from the near key is through its chest, so that key is a meal too, and must wait for the far
  // corners.
  finePrint: {
    par: 21,
    picture: `
      # . . E #
      # j J . #
      # . ^ . #
      # . o . #
      k . o . .
      . . # . K`,
  },
  // The food is the door to the chest, but taking both at once walls you in: eat, leave, and come back from above.
  secondAudience: {
    par: 24,
    picture: `
      . . . o .
      . . . o .
      E . . o .
      . . . v *ud
      k . # . Kl`,
  },
  // The way back from the east key runs into a guard, so that food goes first, and the cellar is left until last.
  throneRoom: {
    par: 38,
    picture: `
      # # . . Kd # #
      # # E . . # #
      # # # . # # #
      k . . . . . j
      o > # . # *rd .
      # *r . . . J #`,
  },
  // The second key lies behind the first chest, where only a snake of four can turn, so that chest is the one meal
  // allowed before it.
  treasury: {
    par: 34,
    picture: `
      # # . . Jd # #
      # # . . *ul # #
      # # . . . # #
      . . Kr . . ^ .
      . j # # # o .
      . E . . . o k`,
  },
  // The east wing takes two visits: clear its food while short, so that a longer snake has the whole room to turn in
  // for the chest.
  twoWings: {
    par: 39,
    picture: `
      k . . # Kd *r .
      Jr j . . . . .
      # # . . . # #
      # # . . *ud # #
      # # < o o # #
      # # E . . # #`,
  },
} satisfies Record<string, Design>;
