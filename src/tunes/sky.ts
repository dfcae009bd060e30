import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `3-5 6 5-3 2 | 3-5 1'-6 5 --. | 6-5 3 2-1 6, | 1-2 5-2 3 --.
    | 3-5 6 5-3 2 | 3-5 2'-1' 6 --5 | 6-5 3-2 1-6, 1-2 | 3 - - .`,
  roots: '1 5 | 1 | 6 | 5 1 | 1 5 | 1 2 | 6 2 | 1',
};
const CONTRAST: Strain = {
  melody: `/1' - 2'1'6 5 | /6 - 1'65 3 | 235 6 356 1' | 2' - - .
    | /3' - 2'1'6 1' | /2' - 1'65 6 | 1'-6 5-3 2-3 5-6 | 5 - - .`,
  roots: '1 | 6 | 2 6 | 5 | 1 | 2 | 6 2 | 5',
};
const GLIDE: Strain = {
  melody: `5 - 3 - | 6 - 2 - | 1' 6 5 3 | 2 - - .`,
  roots: '1 | 2 | 6 | 5',
};

const SOAR = 'rfo hof rfo nof';
const FLOAT = 'r-f o r-f n';
const BREEZE = '. s-s k s-s';
const WINGS = 'b-s w-s b-s wks | b-s w-s b-s wkk';

/** Kites in triple time. It rests on the third, so it never quite lands. */
export const sky: Tune = {
  beatsPerMinute: 72,
  beatsPerBar: 4,
  key: 'G',
  mode: '35612',
  gain: 1.41,
  form: [
    [THEME, ['piccolo'], FLOAT, BREEZE],
    [CONTRAST, ['flute'], SOAR, WINGS],
    [THEME, ['zither', 'bell'], FLOAT, BREEZE],
    [GLIDE, ['bell'], SOAR],
    [CONTRAST, ['zither'], FLOAT, BREEZE],
    [THEME, ['flute', 'bell'], SOAR, WINGS],
  ],
};
