import { SOLDIER_BUILD, soldier } from '../common-stats.ts';
import { movesOf } from '../moves.ts';

export const ARCHER = soldier(
  { kind: 'archer', hp: 24, pace: 0.7, power: 1.3, points: 300 },
  { windUpTicks: 34, waitsAtPx: 340, restTicks: 130, flanks: false },
);

export const moves = movesOf(SOLDIER_BUILD, { attack: { swing: 'shoot', ticks: [12, 6, 28] } });
