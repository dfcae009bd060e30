import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `5 5--5 1' 5 | 6--5 35 2 - | 5 5--5 1' 2' | 3'--2' 1'6 2' -
    | 3' 3'--2' 1' 6 | 2' 2'--1' 6 5 | 35 61' 2' 1'6 | 5 - 5 .`,
  roots: '5 | 6 2 | 5 | 1 2 | 6 | 2 | 6 2 | 5',
};
const CONTRAST: Strain = {
  melody: `6 - - 53 | 6 - 1' - | 5 - - 32 | 5 - 3 -
    | 2 35 6 2 | 3 56 1' 3 | 5 61' 2' 3' | 2' - - .`,
  roots: '6 | 6 | 1 | 1 | 2 | 6 | 5 | 2',
};
const MUSTER: Strain = {
  melody: `55 . 55 . | 65 35 2 . | 55 . 55 . | 61' 2'3' 2' .`,
  roots: '5 | 2 | 5 | 2',
};

const MARCH = 'ro fo ro fo';
const RANKS = 'r .r f o';
const DRILL = 'B t-tt B tk | B t-tt Bb t | B t-tt B tk | B tttt Bt c';
const WATCH = 'B k w kk | b k wk k';
const ROLL = 'BB tttt BB tttt | B t Bt c';

/** A march at dawn, on a bugle call of fourths. */
export const camp: Tune = {
  beatsPerMinute: 126,
  beatsPerBar: 4,
  key: 'G',
  mode: '56123',
  gain: 1.16,
  form: [
    [THEME, ['reed'], MARCH, DRILL],
    [THEME, ['lute'], RANKS, WATCH],
    [CONTRAST, ['flute'], MARCH, DRILL],
    [MUSTER, ['lute'], RANKS, ROLL],
    [THEME, ['flute', 'lute'], MARCH, DRILL],
    [CONTRAST, ['lute'], RANKS, WATCH],
    [CONTRAST, ['reed', 'zither'], MARCH, DRILL],
    [MUSTER, ['reed'], RANKS, ROLL],
  ],
};
