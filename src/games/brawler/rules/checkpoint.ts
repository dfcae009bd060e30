import { type Tally, copyTally, freshTally } from './grade.ts';
import type { Stage } from './setup.ts';
import type { BoonName, Brawl } from './state.ts';

export const LIVES = 3;

/** Whole numbers and names, none of which depends on the move tables or on who is in a wave. */
export interface Checkpoint {
  /** Which of the stage's camera locks, from 1, or 0 for its start. In Survival, which wave. */
  readonly lock: number;
  readonly lives: number;
  readonly score: number;
  readonly heroes: { readonly hp: number; readonly spirit: number }[];
  /** Played so far, in this stage and those before it. */
  readonly ticks: number;
  readonly tally: Tally;
  readonly boons?: BoonName[];
}

/** The index of the wave that begins each camera lock. */
export const lockWavesOf = ({ waves }: Stage): number[] =>
  waves.flatMap(({ locks, triggerX }, index) => (locks && triggerX !== undefined ? [index] : []));

export function checkpointOf({ lock, lives, score, heroes, tick, tally, survival }: Brawl): Checkpoint {
  return {
    lock,
    lives,
    score,
    heroes: heroes.map(({ hp, spirit }) => ({ hp: Math.max(1, hp), spirit })),
    ticks: tick,
    tally: copyTally(tally),
    ...(survival && { boons: [...survival.boons] }),
  };
}

const healed = ({ heroes }: Brawl, checkpoint: Checkpoint) =>
  checkpoint.heroes.map(({ spirit }, index) => ({ hp: heroes[index]!.maxHp, spirit }));

/** The heroes begin the next stage healed, and with one lost life back. */
export function nextStageCheckpoint(brawl: Brawl): Checkpoint {
  const now = checkpointOf(brawl);
  return {
    ...now,
    lock: 0,
    lives: Math.min(LIVES, brawl.lives + 1),
    heroes: healed(brawl, now),
    tally: freshTally(),
  };
}

/** The clock and the tally run on, and the score starts again, so that no record gains by a defeat. */
export function retryCheckpoint(lost: Brawl, from: Checkpoint): Checkpoint {
  return { ...checkpointOf(lost), lock: from.lock, lives: LIVES, score: 0, heroes: healed(lost, from) };
}
