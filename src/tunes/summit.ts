import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `6 -3 6 1' | /2' -1' 6 - | 5 -3 5 6 | 3 - - 35
    | 6 -3 6 1' | /3' -2' 1' 2' | 3'2' 1'6 5 1' | 6 - - .`,
  roots: '6 | 2 | 5 | 6 | 6 | 1 | 1 5 | 6',
};
const CONTRAST: Strain = {
  melody: `1'1' 1'6 1' 2' | 55 53 5 6 | 33 32 3 5 | 2 35 6 -
    | 1'1' 1'6 1' 2' | 3'3' 3'2' 3' 5' | 3' 2' 1' 2' | /3' - - .`,
  roots: '1 | 5 | 6 | 2 | 1 | 1 | 6 5 | 6',
};
const VISTA: Strain = {
  melody: `3' - - 2' | 1' - 6 - | 2' - - 1' | 5 - - .
    | 6 - 1' - | 2' - 5' - | 3' - 2' 5 | 6 - - .`,
  roots: '1 | 6 | 2 | 5 | 6 | 5 | 1 5 | 6',
};

const GALLOP = 'r-oo f-oo r-oo f-oo';
const BANNERS = 'rf on ho fo';
const CHARGE = 'B t-tt Bb t | B t-tt Bb tk | B t-tt Bb t | Bt Bt tttt c';
const HOOVES = 'B w-kk b w-kk';
const HEIGHTS = 'G . b . | B . b bb | B . b . | B b tt tttt';

/** The charge up Mount Dingjun, at a gallop. */
export const summit: Tune = {
  beatsPerMinute: 138,
  beatsPerBar: 4,
  key: 'G',
  mode: '61235',
  gain: 1.1,
  form: [
    [THEME, ['reed'], GALLOP, CHARGE],
    [CONTRAST, ['lute'], BANNERS, HOOVES],
    [THEME, ['flute', 'lute'], GALLOP, CHARGE],
    [VISTA, ['flute'], BANNERS, HEIGHTS],
    [CONTRAST, ['reed', 'lute'], GALLOP, CHARGE],
    [THEME, ['lute'], BANNERS, HOOVES],
    [VISTA, ['lute', 'flute'], GALLOP, HEIGHTS],
    [CONTRAST, ['flute', 'zither'], GALLOP, CHARGE],
  ],
};
