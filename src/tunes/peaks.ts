import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `6, - /3 - | 2 35 3 - | 6, -1 2 16, | 5, 3, 5, -
    | 6, - /3 - | 5 65 3 -2 | 1 23 21 5, | 6, - - .`,
  roots: '6 | 5 6 | 2 | 5 | 6 | 1 | 1 5 | 6',
};
const CONTRAST: Strain = {
  melody: `6 -5 3 5 | 2 - - 12 | 5 -3 2 3 | 1 - - 6,1
    | 2 3 5 6 | /1' - 6 5 | 3 56 53 2 | 3 - - .`,
  roots: '6 | 2 | 5 | 1 | 2 | 6 | 1 5 | 6',
};
const WIND: Strain = {
  melody: `/6 - - 53 | /5 - - 32 | 3 2 1 6, | 5, - - .`,
  roots: '6 | 5 | 6 | 5',
};

const LEDGE = 'r f o f';
const CLIMB = 'rf on h o';
const TREAD = 'B . . b | B . w . | B . . b | B . t tt';
const SUMMIT = 'G .b B w | B .b B wk | B .b B w | B .b tt tttt';

/** A climb by open fifths, on a trembling lute over a slow drum. */
export const peaks: Tune = {
  beatsPerMinute: 80,
  beatsPerBar: 4,
  key: 'D',
  mode: '61235',
  gain: 1.23,
  form: [
    [THEME, ['lute'], LEDGE, TREAD],
    [CONTRAST, ['flute'], CLIMB, TREAD],
    [THEME, ['flute', 'zither'], CLIMB, TREAD],
    [WIND, ['flute'], LEDGE],
    [CONTRAST, ['lute'], CLIMB, SUMMIT],
    [THEME, ['reed', 'lute'], CLIMB, SUMMIT],
    [WIND, ['bell'], LEDGE],
  ],
};
