import { whole } from '../../../platform/schemas.ts';
import type { Difficulty, HeroKind } from '../rules/state.ts';

export const HERO_NAMES = ['huang', 'sun'] as const satisfies readonly HeroKind[];
export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const satisfies readonly Difficulty[];
export const SEEDS = { min: 0, max: 2 ** 32 - 1 };

/** Far beyond any campaign, and still safe to show as a number, a time or a date. */
export const tally = whole({ max: 1e13 });
