import { LONGEST_NAME } from '../../setups/level.ts';

/** One character can carry any number of accents. Forty of the longest emoji fit in this. */
const MOST_CODE_UNITS = 1000;
const segmenter = new Intl.Segmenter();

/** As people count them: a flag, or a letter with its accents, is one. */
export const charactersOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** As much of the text as a name may hold, on one line. */
export const clipName = (text: string, most = LONGEST_NAME) =>
  charactersOf(text.slice(0, MOST_CODE_UNITS).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' '))
    .slice(0, most)
    .join('');

/** What was just typed or pasted ends at the caret. If the name is too long, that is what gives way. */
export function typedName(text: string, caret: number): { name: string; caret: number } {
  const after = clipName(text.slice(caret));
  const before = clipName(text.slice(0, caret), LONGEST_NAME - charactersOf(after).length);
  return { name: clipName(before + after), caret: before.length };
}

/** The name, or else the first of “Name (2)”, “Name (3)” and so on that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \(\d+\)$/, '');
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) {
    const ending = ` (${copy})`;
    free = clipName(stem, LONGEST_NAME - ending.length) + ending;
  }
  return clipName(free);
}
