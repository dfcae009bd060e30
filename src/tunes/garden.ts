import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `5 - 6 /2' | 1' - - . | 6 53 2 /3 | 2 - - .
    | 5 - 6 /2' | 3' - 2' 1' | 6 -5 3 /6 | 5 - - .`,
  roots: '5 | 1 | 6 | 2 | 5 | 1 | 6 2 | 5',
};
const CONTRAST: Strain = {
  melody: `. 3 /5 3 | 2 1 6, - | . 2 /3 2 | 1 - - .
    | . 6 /1' 6 | 5 3 2 - | 3 56 1' 6 | 2' - - .`,
  roots: '1 | 6 | 2 | 1 | 6 | 5 | 6 | 2',
};
const BREATH: Strain = {
  melody: `2' - 5 - | . 6 3 - | 1' - 6 - | 2 - - .`,
  roots: '5 | 6 | 6 | 2',
};

const STONES = 'r - f - | r f o -';
const PATH = 'r f o n | r f o -';
const SPOUT = '. | . | . | . . . w';

/** For thinking: a zither alone, with room between its phrases. */
export const garden: Tune = {
  beatsPerMinute: 60,
  beatsPerBar: 4,
  key: 'G',
  mode: '56123',
  gain: 1.56,
  form: [
    [THEME, ['zither'], STONES],
    [CONTRAST, ['zither'], STONES, SPOUT],
    [THEME, ['flute'], PATH],
    [BREATH, ['bell'], STONES],
    [CONTRAST, ['flute'], PATH, SPOUT],
    [THEME, ['zither', 'bell'], PATH],
    [BREATH, ['zither'], STONES, SPOUT],
  ],
};
