import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `5, 5,6, 1 2 | 55 32 3 . | 2 23 /5 3 | 21 6,1 2 .
    | 5, 5,6, 1 2 | 55 65 3 23 | 1 21 6, 16, | 5, 5 5, .`,
  roots: '5 | 1 | 5 | 2 | 5 | 1 | 6 2 | 5',
};
const CONTRAST: Strain = {
  melody: `3 -5 /6 5 | 3532 1 2 - | 6, -1 /3 2 | 1216, 5, 6, -
    | 11 6,1 22 12 | 33 23 55 35 | /6 53 2 35 | 2 - - .`,
  roots: '6 | 1 5 | 6 | 1 6 | 6 2 | 1 | 6 5 | 2',
};
const CRIES: Strain = {
  melody: `/5 5 . . | /3 3 . . | 53 23 21 6,1 | 2 . 2 .`,
  roots: '5 | 1 | 1 6 | 2',
};

const STRIDE = 'ro fo ro fo';
const STROLL = 'r fo n o';
const PARADE = 'B kk t kc | B kk tt c | B kk t kc | Bt tt Bc .';
const STALLS = 'w .k w k | w kk w k';
const CLATTER = 'B . tttt cc | B . tt.t cc | Bk tk Bk tk | B c B c';

/** A street band on market day, with cymbals. */
export const town: Tune = {
  beatsPerMinute: 116,
  beatsPerBar: 4,
  key: 'C',
  mode: '56123',
  gain: 1.23,
  form: [
    [THEME, ['reed'], STRIDE, PARADE],
    [THEME, ['lute'], STROLL, STALLS],
    [CONTRAST, ['flute'], STROLL, STALLS],
    [CRIES, ['reed'], STRIDE, CLATTER],
    [THEME, ['lute', 'piccolo'], STRIDE, PARADE],
    [CONTRAST, ['zither'], STROLL],
    [CONTRAST, ['reed', 'lute'], STRIDE, PARADE],
    [CRIES, ['flute'], STROLL, CLATTER],
  ],
};
