import type { Strain, Tune } from '../platform/sound/tune.ts';

const THEME: Strain = {
  melody: `5 -3 2 35 | /1' - 6 - | 5 -3 2 31 | 2 - - .
    | 5 -3 2 35 | /2' - 1' 61' | 5 36 53 23 | 1 - - .`,
  roots: '1 | 6 | 1 | 5 | 1 | 2 6 | 1 5 | 1',
};
const CONTRAST: Strain = {
  melody: `6 1' /3' -2' | 1'2' 1'6 5 - | 6 1' /2' -1' | 61' 65 3 -
    | .3 56 1' 6 | .5 61' 2' 1' | 3' 2'1' 6 1'6 | 5 - - .`,
  roots: '6 | 1 | 2 | 6 | 6 | 5 | 6 2 | 5',
};
const BRIDGE: Strain = {
  melody: `1' - 5 - | /6 - 3 - | 5 3 2 1 | 2 - 1235 61'2'3'`,
  roots: '1 | 6 | 1 | 5',
};

const RIPPLE = 'rf on o f | rf oh no f';
const STILL = 'r f o -';
const OARS = 'w . .k . | w . .k k';
const CURRENT = 'b .s w .s | b .s wk .s | b .s w .s | b .s wk kk';

/** A boat on slow water: the theme dips, then lifts by a sixth. */
export const river: Tune = {
  beatsPerMinute: 88,
  beatsPerBar: 4,
  key: 'G',
  mode: '12356',
  gain: 1.3,
  form: [
    [THEME, ['zither'], STILL, OARS],
    [THEME, ['flute'], RIPPLE, OARS],
    [CONTRAST, ['flute'], RIPPLE, CURRENT],
    [BRIDGE, ['zither'], STILL],
    [CONTRAST, ['zither', 'bell'], STILL, OARS],
    [THEME, ['flute', 'zither'], RIPPLE, CURRENT],
    [BRIDGE, ['bell'], RIPPLE],
  ],
};
