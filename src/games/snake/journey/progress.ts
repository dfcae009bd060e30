import { read } from '../../../platform/database.ts';
import type { Progress } from '../../../shell/feature.ts';
import { type Earned, JOURNEY_LEVELS, type JourneyLevel, nextLevel } from './levels.ts';
import { readEarned } from './storage.ts';
import { journeyWords } from './words.ts';

export const starsAmong = (levels: readonly JourneyLevel[], earned: Earned) =>
  levels.reduce((sum, { id }) => sum + (earned.get(id) ?? 0), 0);

export const starsOnOffer = (levels: readonly JourneyLevel[]) => 3 * levels.length;

export const describeStars = (levels: readonly JourneyLevel[], earned: Earned) =>
  journeyWords.stars(starsAmong(levels, earned), starsOnOffer(levels));

export const isFinished = (earned: Earned) => earned.has(JOURNEY_LEVELS.at(-1)!.id);

/** The level to play next, and the stars so far. */
export async function readProgress(): Promise<Progress> {
  const earned = await read(readEarned);
  const next = nextLevel(earned);
  return {
    line: next && journeyWords.upNext(journeyWords.level(next.number, next.level.name)),
    tag: starsAmong(JOURNEY_LEVELS, earned) > 0 ? describeStars(JOURNEY_LEVELS, earned) : undefined,
  };
}
