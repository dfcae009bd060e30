/** The snakes and fruits that the Journey gives. They are worked out from its wins, so a backup brings them back. */
import { read } from '../../../platform/database.ts';
import type { Lock } from '../../../shell/feature.ts';
import type { Garment } from '../view/art/wardrobe.ts';
import { type Earned, JOURNEY_LEVELS } from './levels.ts';
import { isFinished, starsAmong } from './progress.ts';
import { readEarned } from './storage.ts';
import { journeyWords } from './words.ts';

/** One with no price in stars is for reaching the end. */
export type Reward = Garment & { readonly stars?: number };

/** A price may fall but never rise, or players would lose what they have earned. */
export const REWARDS: readonly Reward[] = [
  { kind: 'fruit', name: 'pomegranate', stars: 4 },
  { kind: 'pattern', name: 'panda', stars: 10 },
  { kind: 'fruit', name: 'candiedHaws', stars: 17 },
  { kind: 'pattern', name: 'lion', stars: 25 },
  { kind: 'fruit', name: 'mooncake', stars: 34 },
  { kind: 'pattern', name: 'peacock', stars: 44 },
  { kind: 'fruit', name: 'dragonFruit', stars: 55 },
  { kind: 'fruit', name: 'pineapple', stars: 67 },
  { kind: 'pattern', name: 'midnight', stars: 80 },
  { kind: 'fruit', name: 'pearl', stars: 94 },
  { kind: 'pattern', name: 'phoenix', stars: 108 },
  { kind: 'pattern', name: 'dragon' },
];

const isEarned = ({ stars }: Reward, earned: Earned) =>
  stars ? starsAmong(JOURNEY_LEVELS, earned) >= stars : isFinished(earned);

/** The cheapest first. */
export const rewardsLeft = (earned: Earned) => REWARDS.filter((reward) => !isEarned(reward, earned));

export const rewardsBetween = (before: Earned, after: Earned) =>
  rewardsLeft(before).filter((reward) => isEarned(reward, after));

export const priceOf = ({ stars }: Reward) =>
  stars ? journeyWords.price(stars) : journeyWords.priceOfEnd(JOURNEY_LEVELS.length);

export async function readLocks(): Promise<Lock[]> {
  // The free looks must be on offer even if storage fails.
  const earned = await read(readEarned).catch((): Earned => new Map());
  return rewardsLeft(earned).map((reward) => ({ ...reward, price: priceOf(reward) }));
}
