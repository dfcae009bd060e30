import type { Stage } from './setup.ts';
import type { Brawl } from './state.ts';

export const LIVES = 3;

/** Whole numbers, none of which depends on the move tables. */
export interface Checkpoint {
  /** An index into the stage's spawn queue. */
  readonly place: number;
  readonly lives: number;
  readonly score: number;
  readonly hp: number;
  readonly spirit: number;
  /** Played so far, in this stage and those before it. */
  readonly ticks: number;
}

/** The first entry of the latest lock at or before `place`, or the start of the stage. */
export function resumePlaceOf({ queue }: Stage, place: number): number {
  let furthestX = -1;
  let found = 0;
  for (const [index, { triggerX }] of queue.entries()) {
    if (index > place || triggerX <= furthestX) continue;
    furthestX = triggerX;
    if (queue.some((entry) => entry.locks && entry.triggerX === triggerX)) found = index;
  }
  return found;
}

export function checkpointOf({ savedPlace, lives, score, fighters, spirit, tick }: Brawl): Checkpoint {
  return { place: savedPlace, lives, score, hp: Math.max(1, fighters[0].hp), spirit, ticks: tick };
}

/** A hero begins the next stage healed, and with one lost life back. */
export function nextStageCheckpoint(brawl: Brawl): Checkpoint {
  const lives = Math.min(LIVES, brawl.lives + 1);
  return { ...checkpointOf(brawl), place: 0, lives, hp: brawl.fighters[0].maxHp };
}
