import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `2 .2 6, 12 32 | 2 .2 6, 1 5, | 2 .2 6, 12 35 | /6 -5 3 5 .
    | 6 .6 3 56 53 | 5 .5 2 35 32 | 1 .1 6, 5,6, 13 | 2 - 2, . .`,
  roots: '2 | 2 | 2 | 6 | 6 | 5 | 1 | 2',
};
const CONTRAST: Strain = {
  melody: `/6 - - 5 6 | /1' - - 6 5 | 3 - - 2 3 | 6, - - - .
    | /5 - - 3 5 | /6 - - 5 3 | 2 3 5 32 1 | 6, - - - .`,
  roots: '2 | 1 | 6 | 6 | 5 | 2 | 5 | 6',
};
const RUSTLE: Strain = {
  melody: `23 2 . . . | 56 5 . . . | 65 32 16, 12 35 | 6 . 6, . .`,
  roots: '2 | 5 | 6 | 6',
};

const STALK = 'r .r f ro fo';
const LURK = 'r - f o f';
const TWIGS = 'B .k w tk wk | B .k w tk kkkk';
const CHASE = 'B sb t Bk tk | B sb t Bk tt | B sb t Bk tk | B tt tt Bt c';
const STARTLE = 'B . kkw. kw tt | B . kwk. ww tt | B t t Bt tt | B . B tttt c';

/** An ambush: five beats to the bar, so that something is always a step behind. */
export const pass: Tune = {
  beatsPerMinute: 144,
  beatsPerBar: 5,
  key: 'C',
  mode: '23561',
  gain: 1.19,
  form: [
    [THEME, ['lute'], STALK, TWIGS],
    [THEME, ['flute'], STALK, CHASE],
    [CONTRAST, ['flute'], LURK, TWIGS],
    [RUSTLE, ['lute'], LURK, STARTLE],
    [THEME, ['reed', 'lute'], STALK, CHASE],
    [CONTRAST, ['lute'], STALK, CHASE],
    [RUSTLE, ['piccolo'], LURK, STARTLE],
    [CONTRAST, ['flute', 'zither'], STALK, CHASE],
  ],
};
