import type { Design } from './design.ts';

export const CAVES: readonly Design[] = [
  {
    id: 'candle',
    idea: 'Only a meal trims the light, so the plain fruit must be rationed over two climbs between dish and flame.',
    setup: { mods: ['dark'], stepMs: 210 },
    starSteps: [89, 121],
    picture: `
      # # # # # . . . # # # # #
      # # # # . 1 . 3 . # # # #
      # # # # . . . . . # # # #
      # # # . . . . . . . # # #
      # # # . . . # . . . # # #
      # # # # . . . . . # # # #
      # . . * . . . . . * . . #
      # . * . # # # # # . * . #
      # . . . # # # # # . . . #
      # . . . # # # # # . . . #
      # . * . # # # # # . * . #
      # . . . # # # # # . . . #
      . . . . # # # # # . . . .
      . . . . . . . . . . . . .
      o o > . . . 2 . . . . 4 .
      # # # # # # E # # # # # #`,
  },
  {
    id: 'stoneArmy',
    idea: 'A meal turns your whole body to stone, so draw your tail in through the door before you bite.',
    setup: { mods: ['statue'], stepMs: 210 },
    starSteps: [112, 153],
    picture: `
      # # # # # # # E # # # # # # #
      . . . . . # . . . # . . . . .
      . # . # . # . . . # . # . # .
      . . . * . # . . . # . . . . .
      . # . # . . . . . . . # . # .
      . . . . . # . . . # . * . . .
      . # . # . # . * . # . # . # .
      . . . . . # . . . # . . . . .
      # # # # # # . . . # # # # # #
      . . . . . # . . . # . . . . .
      . # . # . # . . . # . # . # .
      . . * . . . . . . . . * . . .
      . # . # . # . ^ . # . # . # .
      . . . . . # . o . # . . . . .
      . # . # . # . o . # . # . # .
      . . . . . # . o . # . . . . .
      # # # # # # . o . # # # # # #`,
  },
  {
    id: 'echoes',
    idea: 'Each arrow throws you round a small loop once and is gone, so pay both tolls while short and eat on the way home.',
    setup: { stepMs: 205 },
    starSteps: [123, 168],
    picture: `
      # . . * . . * . . * . . #
      # . . . . . . . . . . . #
      # . * . . . . . . . * . #
      # # # # # # . # # # # # #
      . . . . . . ← # # # # # #
      . # # . # # . # # # # # #
      . # # . # . . . * . . . #
      . . . . # . . . . . . . #
      # # # # # . * . . . * . #
      # # # # # # . # # # # # #
      # # # # # # → . . . . . #
      # # # # # # . # # . # . #
      # . * . . . . . # . . . #
      E . . . . . . . # # # # #
      # . . . * . . . . . . * .
      # . . . . . . . . . . . .
      # o o o o > . . * . . . .`,
  },
  {
    id: 'firecrackers',
    idea: 'Every meal lays a cracker, so brush past the old ones to set them off before the next die fills the rocket.',
    setup: { mods: ['dice', 'mines'], stepMs: 200, goal: 20, seed: 2201 },
    starSteps: [154, 214],
    picture: `
      # # # # # . . . # # # # #
      # # # # # . . . # # # # #
      # # # . . . . . . . # # #
      # # # . . . . . . . # # #
      # . . . . . . . . . . . #
      # . . . . . . . . . . . #
      # # . . . . . . . . . # #
      # # . . . . # . . . . # #
      # # . . . . # . . . . # #
      # # . . . . . . . . . # #
      # # . . . . . . . . . # #
      # # . . . . . . . . . # #
      . o o > . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . # # # . . . . .`,
  },
  {
    id: 'bats',
    idea: 'The bats roost in cracks too narrow to leave, so stand where the pull draws each one out.',
    setup: { mods: ['magnet'], stepMs: 210 },
    starSteps: [45, 61],
    picture: `
      # # # * . # # # . * # # #
      # # # # . # # # . # # # #
      * # # # . # # # . # # # *
      . # # # . . . . . # # # .
      . # # # . . . . . # # # .
      . . o o > . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . # . . . . . . . # . .
      . # # # . . . . . # # # .
      . # # # . . . . . # # # .
      * # # # # . # . # # # # *
      # # # # # . # . # # # # #
      # # # * . . # . . * # # #`,
  },
];
