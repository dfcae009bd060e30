/** Which of the pool's puzzles belongs to which date. */
import { type Rule, rowsOf } from '../../setups/picture.ts';

/** A Monday. */
export const FIRST_DATE = '2026-11-02';

/** From Monday to Sunday. */
export const PAR_BANDS = [
  { min: 8, max: 11 },
  { min: 12, max: 15 },
  { min: 16, max: 19 },
  { min: 20, max: 23 },
  { min: 24, max: 28 },
  { min: 29, max: 33 },
  { min: 34, max: 48 },
] as const;

export const daysSinceFirst = (date: string) => (Date.parse(date) - Date.parse(FIRST_DATE)) / 86_400_000;

/** An entry of the pool is `par;rules;picture`, with `/` between the picture's rows. */
export function readEntry(entry: string): { par: number; rules: Rule[]; rows: string[][] } {
  const [par, rules, picture] = entry.split(';') as [string, string, string];
  return {
    par: Number(par),
    rules: (rules.match(/\w+/g) ?? []) as Rule[],
    rows: rowsOf(picture.replaceAll('/', '\n')),
  };
}

const MIRRORED: Partial<Record<string, string>> = { '<': '>', '>': '<', '←': '→', '→': '←', l: 'r', r: 'l' };

/** The pool is whole weeks, so a repeat keeps its weekday. Every other time round, it is mirrored. */
export function entryOfDay(pool: readonly string[], day: number): ReturnType<typeof readEntry> {
  const entry = readEntry(pool[day % pool.length]!);
  if (Math.floor(day / pool.length) % 2 === 0) return entry;
  const mirrored = (mark: string) => mark.replace(/./g, (sign) => MIRRORED[sign] ?? sign);
  return { ...entry, rows: entry.rows.map((row) => row.toReversed().map(mirrored)) };
}
