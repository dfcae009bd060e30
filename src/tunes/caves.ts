import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `6 3 4 | 3 - . | 1 3 7,1 | 7, - .
    | 6 3 4 | 7 - 6 | 4 31 7, | 6, - .`,
  roots: '6 | 6 | 6 | 3 | 6 | 3 | 4 4 3 | 6',
};
const CONTRAST: Strain = {
  melody: `/1' - 7 | 6 7 3 | 4 6 1'7 | 6 - .
    | /3' - 1' | 7 1'7 6 | 4 6 4 | 3 - .`,
  roots: '6 | 3 | 4 | 6 | 6 | 3 | 4 | 3',
};
const DRIPS: Strain = {
  melody: `3' .3' 7 | . 1' .1' | 6 .6 3 | . 4 3`,
  roots: '6 | 4 | 6 | 3',
};

const HOLLOW = 'r f o';
const CREEP = 'rf of o';
const ECHOES = 'G . . | . . kw | . . . | . .k w';
const STEPS = 'b . w | . .k . | b . w | b kw .';

/** Drips in the dark, in a mode with semitones. */
export const caves: Tune = {
  beatsPerMinute: 76,
  beatsPerBar: 3,
  key: 'G',
  mode: '67134',
  gain: 1.55,
  form: [
    [THEME, ['bell'], HOLLOW, ECHOES],
    [THEME, ['flute'], CREEP, STEPS],
    [CONTRAST, ['flute'], HOLLOW, STEPS],
    [DRIPS, ['zither'], HOLLOW, ECHOES],
    [CONTRAST, ['zither', 'bell'], CREEP],
    [THEME, ['zither', 'flute'], CREEP, STEPS],
    [DRIPS, ['bell'], HOLLOW],
  ],
};
