import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `3 -3 -- 43 | 7, -7, -- 17, | 3 -3 -- 46 | /7 -6 43 4
    | 3 -3 -- 43 | 1' -7 -- 67 | 64 31 7,1 4 | 3 - 3, .`,
  roots: '3 | 3 | 3 | 4 | 3 | 6 | 4 | 3',
};
const CONTRAST: Strain = {
  melody: `6,7, 13 17, 6,7, | 13 46 43 13 | 4 -6 -- 4 | 3 - - .
    | 6,7, 13 17, 6,7, | 13 46 71' 76 | 4 -6 -- 1' | /7 - - .`,
  roots: '6 | 6 | 4 | 3 | 6 | 6 | 4 | 3',
};
const STANDOFF: Strain = {
  melody: `/7 - - - | 1' - 7 6 | /4 - - - | 3 - - .
    | /6 - - - | 7 - 6 4 | 1 - 4 - | 7, - - .`,
  roots: '3 | 6 | 4 | 3 | 6 | 3 | 4 | 3',
};

const LUNGE = 'ro or oo rf';
const CIRCLE = 'r -f -- o';
const FURY = 'Bk kB kk Bt | Bk kB kk tt | Bk kB kk Bt | Bt tB tttt c';
const FEINT = 'B .t .k wk | B .t .k tt';
const GLARE = 'G . . . | b . b . | B . b b | B bb tt tttt';

/** A duel, in threes against the beat, that leans on the semitone above its home. */
export const boss: Tune = {
  beatsPerMinute: 160,
  beatsPerBar: 4,
  key: 'C',
  mode: '34671',
  gain: 1.06,
  form: [
    [THEME, ['lute', 'reed'], LUNGE, FURY],
    [CONTRAST, ['lute'], CIRCLE, FEINT],
    [THEME, ['reed'], LUNGE, FURY],
    [STANDOFF, ['flute'], CIRCLE, GLARE],
    [CONTRAST, ['flute', 'lute'], LUNGE, FURY],
    [THEME, ['zither'], CIRCLE, FEINT],
    [STANDOFF, ['lute'], LUNGE, GLARE],
    [CONTRAST, ['reed', 'zither'], LUNGE, FURY],
  ],
};
