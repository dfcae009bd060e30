import { isDate } from '../../../platform/dates.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { FIRST_DATE } from './daily/schedule.ts';
import { packPuzzle } from './packs/pack-puzzle.ts';
import { PACKED_PUZZLES } from './packs/packs.ts';
import type { Puzzle } from './puzzle.ts';
import { puzzleWords } from './words.ts';

/** The puzzle of a number or of a date, even one that has not come yet. */
export async function puzzleNamed(name: string): Promise<Puzzle> {
  const { badLink } = puzzleWords;
  if (/^\d+-/.test(name)) {
    if (!isDate(name)) throw new Refusal(badLink.notADate(name));
    if (name < FIRST_DATE) throw new Refusal(badLink.tooEarly(FIRST_DATE));
    return (await import('./daily/daily-puzzle.ts')).dailyPuzzle(name);
  }
  const packed = /^\d+$/.test(name) && PACKED_PUZZLES[Number(name) - 1];
  if (!packed) throw new Refusal(badLink.noSuchPuzzle(name, PACKED_PUZZLES.length));
  return packPuzzle(packed);
}
