import { FIGHTERS, MOVES } from '../fighters/index.ts';
import type { Checkpoint } from '../rules/checkpoint.ts';
import type { DifficultyRules } from '../rules/setup.ts';
import { startBrawl } from '../rules/start.ts';
import { type Brawl, type Difficulty, type HeroKind, STAGE_NAMES, type StageName } from '../rules/state.ts';
import { STAGES } from './stages.ts';

export const DIFFICULTIES: Readonly<Record<Difficulty, DifficultyRules>> = {
  easy: { tokens: 1, damage: 0.6, rest: 1.5, extraWindUpTicks: 6, bossHp: 0.8 },
  normal: { tokens: 2, damage: 1, rest: 1, extraWindUpTicks: 0, bossHp: 1 },
  // With a shorter wind-up, Huang Zhong could not finish a swing and still step aside.
  hard: { tokens: 3, damage: 1.7, rest: 0.5, extraWindUpTicks: 0, bossHp: 1.5 },
};

/** The yard is practice, and leads nowhere. */
export const nextStage = (stage: StageName): StageName | undefined =>
  stage === 'yard' ? undefined : STAGE_NAMES[STAGE_NAMES.indexOf(stage) + 1];

export interface BrawlChoice {
  readonly stage: StageName;
  readonly hero: HeroKind;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly still?: boolean;
  readonly from?: Checkpoint;
}

export function beginBrawl({ stage, hero, difficulty, seed, still = false, from }: BrawlChoice): Brawl {
  const data = { hero: FIGHTERS[hero].stats, difficulty: DIFFICULTIES[difficulty], moves: MOVES };
  return startBrawl({ ...data, stage: { name: stage, ...STAGES[stage](hero) }, seed, still }, from);
}
