import type { JourneyAchievement } from '../achievements/achievements.ts';
import { type Earned, JOURNEY_LEVELS } from './levels.ts';
import { isFinished } from './progress.ts';

/** Those that these wins deserve. A level that was only passed by rewinding counts for none. */
export function achievementsOf(earned: Earned): JourneyAchievement[] {
  const won = new Map([...earned].filter(([, stars]) => stars > 0));
  const deserved: JourneyAchievement[] = isFinished(won) ? ['journeysEnd'] : [];
  return JOURNEY_LEVELS.every(({ id }) => won.get(id) === 3) ? [...deserved, 'everyStar'] : deserved;
}
