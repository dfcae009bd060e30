/** Calendar dates as `YYYY-MM-DD`. Sums are done in UTC, where no day has 23 or 25 hours. */
const DAY_MS = 86_400_000;

export const dayNumber = (date: string) => Date.parse(date) / DAY_MS;
const dateOfDay = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const addDays = (date: string, days: number) => dateOfDay(dayNumber(date) + days);

/** `Date.parse` takes 30 February for a day in March, so the text must survive the round trip. */
export const isDate = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Number.isInteger(dayNumber(text)) && addDays(text, 0) === text;

/** The date on the player's own calendar. */
export function localDate(at = Date.now()): string {
  const time = new Date(at);
  return dateOfDay(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / DAY_MS);
}

export const firstOfMonth = (date: string) => `${date.slice(0, 8)}01`;

export function datesOfMonth(date: string): string[] {
  const first = firstOfMonth(date);
  return Array.from({ length: 31 }, (_, days) => addDays(first, days)).filter(
    (each) => firstOfMonth(each) === first,
  );
}

/** 0 for Monday. */
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;
