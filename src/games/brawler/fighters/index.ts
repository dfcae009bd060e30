import type { Moves } from '../rules/move.ts';
import type { FighterKind } from '../rules/state.ts';
import { type Build, movesOf } from './moves.ts';
import type { Pose } from './pose.ts';

const SOLDIER: Build = { halfWidth: 20, height: 96, stepTicks: 9 };

export const MOVES: Record<FighterKind, Moves<Pose>> = {
  huang: movesOf(
    { halfWidth: 20, height: 104, stepTicks: 7 },
    {
      attack: { swing: 'cut', ticks: [5, 4, 10], reach: 105, advance: 1 },
      bigAttack: { swing: 'smash', ticks: [9, 5, 16], reach: 130, advance: 2 },
      jumpAttack: { swing: 'dive', ticks: [4, 10, 8], reach: 130 },
      dash: { swing: 'charge', ticks: [4, 16, 14], reach: 40, advance: 8 },
      skill: { swing: 'sweep', ticks: [7, 12, 16], reach: 150, behind: 150 },
      super: { swing: 'storm', ticks: [16, 14, 22], reach: 360 },
    },
  ),
  sun: movesOf(
    { halfWidth: 18, height: 102, stepTicks: 7 },
    {
      attack: { swing: 'cut', ticks: [4, 3, 8], reach: 105, advance: 2 },
      bigAttack: { swing: 'smash', ticks: [7, 4, 13], reach: 100, advance: 4 },
      jumpAttack: { swing: 'dive', ticks: [3, 10, 6], reach: 90 },
      dash: { swing: 'charge', ticks: [3, 14, 11], reach: 60, advance: 9 },
      skill: { swing: 'sweep', ticks: [5, 10, 12], reach: 120, advance: 5 },
      super: { swing: 'storm', ticks: [12, 14, 16], reach: 200, advance: 6 },
    },
  ),
  swordsman: movesOf(SOLDIER, {
    attack: { swing: 'cut', ticks: [8, 4, 22], reach: 80, advance: 2 },
  }),
  spearman: movesOf(SOLDIER, {
    attack: { swing: 'cut', ticks: [10, 6, 28], reach: 140, advance: 1 },
  }),
  archer: movesOf(SOLDIER, {
    attack: { swing: 'shoot', ticks: [12, 6, 28] },
  }),
  shieldBearer: movesOf(
    { halfWidth: 24, height: 98, stepTicks: 11 },
    {
      attack: { swing: 'cut', ticks: [10, 5, 30], reach: 70, advance: 3 },
    },
  ),
  xiahou: movesOf(
    { halfWidth: 27, height: 128, stepTicks: 10 },
    {
      attack: { swing: 'cut', ticks: [8, 5, 20], reach: 120, advance: 2 },
      bigAttack: { swing: 'smash', ticks: [14, 6, 34], reach: 150, advance: 3 },
      dash: { swing: 'charge', ticks: [12, 26, 32], reach: 70, advance: 9 },
      skill: { swing: 'shoot', ticks: [12, 6, 24] },
    },
  ),
};
