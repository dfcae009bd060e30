import { addDays, isDate } from '../../../platform/dates.ts';

/** By date. A day counts only if it was played on that day. */
type Days = ReadonlyMap<string, { readonly onTheDay: boolean }>;

function streakEndingOn(days: Days, date: string): number {
  let length = 0;
  while (days.get(addDays(date, -length))?.onTheDay) length++;
  return length;
}

/** Yesterday's streak stands until today is over. */
export const streakOf = (days: Days, today: string) =>
  streakEndingOn(days, today) || streakEndingOn(days, addDays(today, -1));

export const longestStreak = (days: Days) =>
  [...days.keys()]
    .filter((date) => isDate(date) && !days.get(addDays(date, 1))?.onTheDay)
    .reduce((longest, date) => Math.max(longest, streakEndingOn(days, date)), 0);
