import { read } from '../../../platform/database.ts';
import { localDate } from '../../../platform/dates.ts';
import type { Progress } from '../../../shell/feature.ts';
import { streakOf } from '../storage/streak.ts';
import { describeDay } from './describe-day.ts';
import { dailies } from './storage.ts';
import { dailyWords } from './words.ts';

/** Today's board, and the score made on it or else the streak that is at stake. */
export async function readProgress(): Promise<Progress> {
  const [days, today] = [await read((store) => store.all(dailies)), localDate()];
  const [played, streak] = [days.get(today), streakOf(days, today)];
  const { best, atStake, fresh } = dailyWords.tags;
  return {
    line: describeDay(today),
    tag: played ? best(played.run.score) : streak > 0 ? atStake(streak) : fresh,
  };
}
