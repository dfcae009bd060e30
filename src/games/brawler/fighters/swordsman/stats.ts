import { SOLDIER_BUILD, soldier } from '../common-stats.ts';
import { movesOf } from '../moves.ts';

export const SWORDSMAN = soldier({ kind: 'swordsman', hp: 42, pace: 0.75, power: 1.2, points: 200 });

export const moves = movesOf(SOLDIER_BUILD, {
  attack: { swing: 'cut', ticks: [8, 4, 22], reach: 80, advance: 2 },
});
