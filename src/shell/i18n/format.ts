import { locale, quotes } from './translate.ts';

let numbers: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;

/** The first use of `Intl` costs a slow phone tens of milliseconds, and the first frame shows only small numbers. */
export const number = (value: number) =>
  value < 1000 ? String(value) : (numbers ??= new Intl.NumberFormat(locale())).format(value);
export const quoted = (text: string) =>
  `${quotes()[0]}${text.length > 40 ? `${text.slice(0, 40)}…` : text}${quotes()[1]}`;

type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A number and its noun, in the form that the language gives that number. */
export const count = (amount: number, noun: Plural) =>
  `${number(amount)} ${noun[(plurals ??= new Intl.PluralRules(locale())).select(amount)] ?? noun.other}`;

export const day = (at: number) =>
  new Date(at).toLocaleDateString(locale(), { month: 'short', day: 'numeric' });

/** As `1:05.3`, or `2:01:05` from an hour up. */
export function duration(ms: number): string {
  const clock = new Date(ms).toISOString().slice(14, 21);
  return ms < 3_600_000 ? clock.replace(/^0/, '') : `${Math.floor(ms / 3_600_000)}:${clock.slice(0, 5)}`;
}

/** A `YYYY-MM-DD` date parses as UTC, and must be written in UTC to stay the same day. */
export const written = (options: Intl.DateTimeFormatOptions) => (date: string) =>
  new Date(date).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });
