import { LOW_SWEEP, SOLDIER_BUILD, soldier } from '../common-stats.ts';
import { LOW_SWEEP_DEPTH_PX, movesOf } from '../moves.ts';

export const SPEARMAN = soldier(
  { kind: 'spearman', hp: 48, pace: 0.6, power: 1.6, points: 300 },
  { tactics: [{ action: 'attack', windUpTicks: 32 }, LOW_SWEEP], waitsAtPx: 205, turnTicks: 20 },
);

export const moves = movesOf(SOLDIER_BUILD, {
  attack: { swing: 'cut', ticks: [10, 6, 28], reach: 140, advance: 1 },
  lowSweep: { swing: 'low', ticks: [12, 10, 30], reach: 140, behind: 140, depthPx: LOW_SWEEP_DEPTH_PX },
});
