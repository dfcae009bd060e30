import { soldier } from '../common-stats.ts';
import { movesOf } from '../moves.ts';

export const SHIELD_BEARER = soldier(
  { kind: 'shieldBearer', hp: 90, bulk: 3, pace: 0.5, power: 1.4, points: 400, guards: true },
  { waitsAtPx: 110, restTicks: 60, turnTicks: 24, flanks: false },
);

export const moves = movesOf(
  { halfWidth: 24, height: 98, stepTicks: 11 },
  { attack: { swing: 'cut', ticks: [10, 5, 20], reach: 70, advance: 3, depthPx: 48, reachesFloor: true } },
);
