import type { Design } from './design.ts';

export const PEAKS: readonly Design[] = [
  {
    id: 'switchbacks',
    idea: 'Coming down one flight of steps meets the body that you left on the last, so climb on, and go round for the rest.',
    setup: { stepMs: 195 },
    starSteps: [100, 136],
    picture: `
      # # # # # # E # # # # # #
      # # # # # # . # # # # # #
      # # # # . . . . . # # # #
      # # # # * # # # . # # # #
      # # # # . # # # * # # # #
      # # . * . . . * . . . # #
      # # . # # # * # # # * # #
      # # . # # # . # # # . # #
      # # . . . * . . . * . # #
      # # . # . # # # . # * # #
      # # . # * # # # * # . # #
      . * . * . . * . . * . * .
      . # # # . # # # . # # # .
      * # # # * # # # . # # # *
      o o o o o o o o o > . . .`,
  },
  {
    id: 'cloudSteps',
    idea: 'The four corners are one small loop joined over the edges, and the two sides are another.',
    setup: { mods: ['wrap'], stepMs: 195 },
    starSteps: [79, 108],
    picture: `
      # * # . . . . . . . # . #
      . . . . . . . . . . # . .
      # # # . . . . . . . # # #
      . . . . * . . . * . . . .
      # # # . . . . . . . # # #
      . . # . * . . . * . # . .
      # . # . . . . . . . # . #
      # * # . . . E . . . # * #
      # . # . . # # # . . # . #
      . . . . . . . . . . # . .
      # # # . * . . . * . # # #
      . . . . . . . . . . . . .
      # # # o o o > . . . # # #
      . . # . . . * . . . # . .
      # . # . . . . . . . # * #`,
  },
  {
    id: 'frozenLake',
    idea: 'A meal takes you under the ice, where you can pass your own body, but a second in the same pool brings you back up.',
    setup: { mods: ['veil'], stepMs: 200 },
    starSteps: [154, 210],
    picture: `
      # # # # . . . E . . . # # # #
      # . . . . . . . . . . . . . #
      # . # # # # # . # # # # # . #
      . . # . * . # * # . * . # . .
      . . # . . . # . # . . . # . .
      . . # . . . # . # . * . # . .
      . * # . . . # . # . . . # * .
      . . # . . . # . # . . . # . .
      . . # . # # # . # # # . # . .
      . . . . . . . . . . . . . . .
      . o o o o o o o o o o > . . .
      . . . . # . # # # # # . . . .
      . * . . # . . . . . # . . * .
      . . . . # . . * . . # . . . .
      # . . . # . . . . * # . . . #
      # # . . # # # # # # # . . # #
      # # # . . . . * . . . . # # #`,
  },
  {
    id: 'avalanche',
    idea: 'Every meal quickens the slide, so the jagged ridge comes while you are slow and the gully comes last.',
    setup: { mods: ['rush'], stepMs: 300 },
    starSteps: [90, 123],
    picture: `
      # # # # . . * . . # # # #
      # # # # . # # # . # # # #
      # # # . . # # # . . # # #
      # # # * # # # # # * # # #
      # # . . # # # # # . . # #
      # # . # # # # # # # . # #
      # . . . . . . . . . . . #
      . o o > . . . . . . . . .
      . . . . . . * . . . . * .
      # # # # # # . # # # # # #
      . . * . * . * # # # # # #
      . # # # # # # # # # # # #
      . . * . * . * . * . * . .
      # # # # # # # # # # # # .
      . . * . * . * . * . * . .
      . # # # # # # # # # # # #
      . . * . * . * . * . * . E`,
  },
  {
    id: 'temple',
    idea: 'A key is no meal and changes no layer, so each storey may be entered only once there is something in it to eat.',
    setup: { mods: ['veil'], stepMs: 200 },
    starSteps: [122, 166],
    picture: `
      . . . . . . . . . . . . .
      o . . . . . # . . . . . .
      o . . # # # # # # # . . .
      o . . # k . . . . # . . .
      o . . # . . * . . # . . .
      o . . # . . . . . . . . .
      o . # # # # # # # # # . .
      o . . # . . . . . # . * .
      o . . # . . J . . # . . .
      o . . . . . . . . # . . .
      o . # # # # # # # # # . .
      o . . # . . . . j # . . .
      o . . # . . K . . # . . .
      v . . . . . . . . # . . .
      . . # # # # # # # # # . .
      . . . . . . . . . . . * .
      . . . . . . E . . . . . .`,
  },
];
