import type { StyleName } from '../../bots/duel/styles.ts';
import type { PatternName } from '../../view/art/patterns.ts';
import type { Duel, SeatKind } from '../rounds.ts';

type Board = Omit<Duel, 'seats' | 'variesStarts'>;

export interface Rung {
  /** From 1, at the foot. */
  readonly number: number;
  readonly rival: StyleName;
  /** Its snake, unless that is too like the player's. */
  readonly pattern: PatternName;
  readonly duel: Duel;
}

const size = (width: number, height: number) => ({ width, height });

const LADDER: readonly (readonly [StyleName, PatternName, Board])[] = [
  ['sprout', 'bamboo', { rules: 'blockade', size: size(12, 14), stepMs: 240 }],
  ['whirl', 'porcelain', { rules: 'blockade', size: size(14, 16), stepMs: 200, maze: 'pillars' }],
  ['dumpling', 'lantern', { rules: 'feast', size: size(14, 16), stepMs: 180 }],
  ['ivy', 'bamboo', { rules: 'blockade', size: size(16, 18), stepMs: 160, maze: 'courtyard' }],
  ['echo', 'blossom', { rules: 'blockade', size: size(15, 17), stepMs: 160, maze: 'pinwheel' }],
  ['tiger', 'tiger', { rules: 'blockade', size: size(14, 16), stepMs: 140, mods: ['wrap'] }],
  ['judge', 'porcelain', { rules: 'blockade', size: size(16, 18), stepMs: 130, maze: 'temple' }],
  ['dragon', 'lantern', { rules: 'blockade', size: size(16, 18), stepMs: 120 }],
];

/** Starts vary, or one line learnt by heart would win every round. */
export const RUNGS: readonly Rung[] = LADDER.map(([rival, pattern, board], index) => ({
  number: index + 1,
  rival,
  pattern,
  duel: { ...board, seats: ['human', rival], variesStarts: true },
}));

export const rungOf = (seats: readonly SeatKind[]) => RUNGS.find(({ rival }) => rival === seats[1]);

export const LADDER_LINK = '#/ladder';
export const rungLink = ({ number }: Rung) => `${LADDER_LINK}/${number}`;
