import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `22 .6 5 32 | 35 3 2 . | 22 .6 5 61' | /2' 1' 6 .
    | 1'1' .2' 1' 65 | 66 .1' 6 53 | 56 53 1 31 | 2 6 2 .`,
  roots: '2 | 2 | 2 5 | 6 | 1 | 6 | 5 1 | 2',
};
const CONTRAST: Strain = {
  melody: `6 - 1' 2' | /3' -2' 1' 2' | 6 - 5 3 | 5 - - .
    | 5 - 6 1' | /2' -1' 6 1' | 5 3 56 1' | 6 - - .`,
  roots: '6 | 1 | 6 | 5 | 5 | 2 | 1 | 6',
};
const CALLS: Strain = {
  melody: `2'1' 6 . . | 1'6 5 . . | 65 3 53 1 | 35 6 . .`,
  roots: '2 | 5 | 6 1 | 6',
};

const SKIP = 'r .o f o | r .o fo n';
const SWAY = 'rf o n of';
const STEMS = 'w .k w kk | w .k wk .k';
const ANSWERS = 't . kkw. wk | t . kwk. ww | t k t k | t . kkkk ww';
const DANCE = 'b sk tw sk | b sk tw kk | b sk tw sk | b tt wk tt';

/** A flute skips between the stems, and woodblocks answer it. */
export const bamboo: Tune = {
  beatsPerMinute: 108,
  beatsPerBar: 4,
  key: 'G',
  mode: '23561',
  gain: 1.32,
  form: [
    [THEME, ['flute'], SKIP, STEMS],
    [THEME, ['lute'], SKIP, DANCE],
    [CONTRAST, ['flute'], SWAY, STEMS],
    [CALLS, ['piccolo'], SKIP, ANSWERS],
    [THEME, ['flute', 'lute'], SKIP, DANCE],
    [CONTRAST, ['zither'], SWAY],
    [CALLS, ['lute'], SKIP, ANSWERS],
    [CONTRAST, ['flute', 'bell'], SWAY, DANCE],
  ],
};
