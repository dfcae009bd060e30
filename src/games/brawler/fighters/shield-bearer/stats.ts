import { soldier } from '../common-stats.ts';
import { movesOf } from '../moves.ts';

export const SHIELD_BEARER = soldier(
  { kind: 'shieldBearer', hp: 54, pace: 0.5, power: 1.4, points: 400, guards: true },
  { waitsAtPx: 110, restTicks: 90, turnTicks: 50, flanks: false },
);

export const moves = movesOf(
  { halfWidth: 24, height: 98, stepTicks: 11 },
  { attack: { swing: 'cut', ticks: [10, 5, 30], reach: 70, advance: 3 } },
);
