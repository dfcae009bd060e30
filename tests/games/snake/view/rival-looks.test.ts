import { expect, test } from 'vitest';
import { PATTERNS } from '../../../../src/games/snake/view/art/patterns.ts';
import { paperLook } from '../../../../src/games/snake/view/look.ts';
import { rivalLooks } from '../../../../src/games/snake/view/rival-looks.ts';

const SHARED = {
  cinnabar: 'rgb(211, 52, 42)',
  persimmon: 'rgb(245, 127, 31)',
  gold: 'rgb(244, 188, 62)',
  jade: 'rgb(52, 154, 120)',
};
const LIGHT = { ...SHARED, body: SHARED.cinnabar, indigo: 'rgb(52, 73, 122)', plum: 'rgb(115, 57, 122)' };
const NIGHT = { ...SHARED, body: SHARED.gold, indigo: 'rgb(111, 133, 189)', plum: 'rgb(181, 116, 189)' };

test.each([
  ['by day', LIGHT, 'crescent', undefined, ['indigo', 'jade', 'persimmon']],
  ['at night, when the player is gold', NIGHT, 'crescent', undefined, ['indigo', 'jade', 'cinnabar']],
  ['when one is wished for', LIGHT, 'crescent', 'lantern', ['gold', 'indigo', 'jade']],
  ['when the player has the one wished for', LIGHT, 'bamboo', 'bamboo', ['indigo', 'persimmon', 'cinnabar']],
])('rivals are unlike the player and each other %s', (_, palette, pattern, wished, colours) => {
  const looks = rivalLooks(paperLook(PATTERNS[pattern], palette, {}), 3, wished);
  expect(looks.map((look) => look.palette.body)).toEqual(colours.map((name) => palette[name]));
});
