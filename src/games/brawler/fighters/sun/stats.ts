import type { Stats } from '../../rules/setup.ts';
import { movesOf } from '../moves.ts';

export const SUN: Stats = {
  kind: 'sun',
  rank: 'plain',
  hp: 100,
  pace: 1.1,
  power: 1.15,
  frailty: 1.4,
  points: 0,
  talent: 'roll',
};

export const moves = movesOf(
  { halfWidth: 18, height: 102, stepTicks: 7 },
  {
    attack: { swing: 'cut', ticks: [4, 3, 8], reach: 105, advance: 2 },
    bigAttack: { swing: 'smash', ticks: [7, 4, 13], reach: 100, advance: 4 },
    jumpAttack: { swing: 'dive', ticks: [3, 10, 6], reach: 90 },
    dash: { swing: 'charge', ticks: [3, 14, 11], reach: 60, advance: 9 },
    skill: { swing: 'sweep', ticks: [5, 10, 12], reach: 120, advance: 5 },
    super: { swing: 'storm', ticks: [12, 14, 16], reach: 200, advance: 6 },
    throw: { swing: 'heave', ticks: [8, 4, 10] },
  },
);
