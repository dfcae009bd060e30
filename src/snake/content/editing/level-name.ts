import { LONGEST_NAME } from '../level.ts';

/** One character can carry any number of accents. Forty of the longest emoji fit in this. */
const MOST_CODE_UNITS = 1000;
const segmenter = new Intl.Segmenter();

/** As people count them: a flag, or a letter with its accents, is one. */
export const charactersOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** As much of the text as a name may hold, on one line. */
export const clipName = (text: string) =>
  charactersOf(text.slice(0, MOST_CODE_UNITS).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' '))
    .slice(0, LONGEST_NAME)
    .join('');
