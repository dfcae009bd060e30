import { FIGHTERS, MOVES } from '../fighters/index.ts';
import type { Checkpoint } from '../rules/checkpoint.ts';
import type { DifficultyRules, Stage } from '../rules/setup.ts';
import { startBrawl } from '../rules/start.ts';
import {
  type Brawl,
  type Difficulty,
  type HeroKind,
  type Partner,
  type StageName,
  otherHero,
} from '../rules/state.ts';
import { BAMBOO_PASS, CAMP, MOUNT_DINGJUN } from './stages.ts';
import { survivalFor } from './survival.ts';
import { YARD } from './yard.ts';

export const DIFFICULTIES: Readonly<Record<Difficulty, DifficultyRules>> = {
  easy: { tokens: 1, damage: 0.6, rest: 1.5, extraWindUpTicks: 6, bossHp: 0.8, guardsStopHeavyBlows: false },
  normal: { tokens: 2, damage: 1, rest: 1, extraWindUpTicks: 0, bossHp: 1, guardsStopHeavyBlows: true },
  hard: { tokens: 3, damage: 1.7, rest: 0.5, extraWindUpTicks: -4, bossHp: 1.5, guardsStopHeavyBlows: true },
};

const STAGES: Readonly<Record<StageName, (hero: HeroKind) => Stage>> = {
  yard: () => YARD,
  1: () => CAMP,
  2: () => BAMBOO_PASS,
  3: () => MOUNT_DINGJUN,
  survival: survivalFor,
};

const NEXT_STAGES: Partial<Record<StageName, StageName>> = { 1: '2', 2: '3' };

/** Within one campaign, which the yard and Survival are no part of. */
export const nextStage = (stage: StageName): StageName | undefined => NEXT_STAGES[stage];

export interface BrawlChoice {
  readonly stage: StageName;
  readonly hero: HeroKind;
  readonly difficulty: Difficulty;
  /** Plays the other hero. */
  readonly partner?: Partner;
  readonly seed: number;
  readonly still?: boolean;
  readonly from?: Checkpoint;
}

export function beginBrawl({
  stage,
  hero,
  difficulty,
  partner,
  seed,
  still = false,
  from,
}: BrawlChoice): Brawl {
  const partners = partner ? [FIGHTERS[otherHero(hero)].stats] : [];
  const heroes = [FIGHTERS[hero].stats, ...partners] as const;
  return startBrawl(
    {
      stage: STAGES[stage](hero),
      heroes,
      partner,
      difficulty: DIFFICULTIES[difficulty],
      moves: MOVES,
      seed,
      still,
    },
    from,
  );
}
