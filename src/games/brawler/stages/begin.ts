import { HEROES } from '../fighters/common-stats.ts';
import { MOVES } from '../fighters/index.ts';
import type { Checkpoint } from '../rules/checkpoint.ts';
import { startBrawl } from '../rules/start.ts';
import type { Brawl, Difficulty, HeroKind, StageName } from '../rules/state.ts';
import { CHALLENGES } from './difficulties.ts';
import { STAGES } from './stages.ts';

export const STAGE_NAMES = ['yard', '1', '2', '3'] as const satisfies readonly StageName[];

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
  return startBrawl(
    {
      stage: { name: stage, ...STAGES[stage](hero) },
      hero: HEROES[hero],
      challenge: CHALLENGES[difficulty],
      moves: MOVES,
      seed,
      still,
    },
    from,
  );
}
