import type { Stats } from '../../rules/setup.ts';
import { movesOf } from '../moves.ts';

/** His moves are slower than Sun Shangxiang's, so they hit harder. */
export const HUANG: Stats = {
  kind: 'huang',
  rank: 'plain',
  hp: 100,
  pace: 1,
  power: 1.5,
  points: 0,
  talent: 'shoot',
  bracesIn: 'bigAttack',
};

export const moves = movesOf(
  { halfWidth: 20, height: 104, stepTicks: 7 },
  {
    attack: { swing: 'cut', ticks: [5, 4, 10], reach: 105, advance: 1 },
    bigAttack: { swing: 'smash', ticks: [9, 5, 16], reach: 130, advance: 2 },
    jumpAttack: { swing: 'dive', ticks: [4, 10, 8], reach: 130 },
    dash: { swing: 'charge', ticks: [4, 16, 14], reach: 40, advance: 8 },
    skill: { swing: 'sweep', ticks: [7, 12, 16], reach: 150, behind: 150 },
    super: { swing: 'storm', ticks: [16, 14, 22], reach: 360 },
    throw: { swing: 'heave', ticks: [10, 4, 14] },
    shoot: { swing: 'shoot', ticks: [1, 4, 12] },
  },
);
