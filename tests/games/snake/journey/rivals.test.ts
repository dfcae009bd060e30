import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { rivalGoal, rivalStatus } from '../../../../src/games/snake/journey/rivals/describe.ts';
import { rivalOf } from '../../../../src/games/snake/journey/rivals/designs.ts';
import { FACES } from '../../../../src/games/snake/journey/rivals/faces.ts';
import { RivalFace } from '../../../../src/games/snake/journey/rivals/rival-face.tsx';
import { setupKey } from '../../../../src/games/snake/rules/setup.ts';
import { pageState } from '../../../../src/games/snake/run/page-state.ts';
import { playThrough } from '../../../../src/games/snake/run/timeline.ts';
import { readRunCode, writeRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { complete } from '../../../support/device.ts';
import { solved } from '../../../support/journey.ts';

const RIVAL_LEVELS = JOURNEY_LEVELS.filter(({ level }) => level.setup.rival);

test('each chapter ends with a rival of its own', () => {
  expect(RIVAL_LEVELS.map(({ number }) => number)).toEqual([6, 12, 18, 24, 30, 36]);
  const faces = RIVAL_LEVELS.map(({ chapter }) => RivalFace({ rival: rivalOf(chapter) }).props.face);
  expect(faces).toEqual(Object.values(FACES));
});

describe.each(RIVAL_LEVELS)('level $number', (entry) => {
  const { setup } = entry.level;

  test('its link plays to the same end, and its setup keeps its key', async () => {
    const state = solved(entry);
    const { record } = await readRunCode(await writeRunCode(state));
    expect(pageState(complete(playThrough(record)), 'over')).toEqual(pageState(state.game, 'over'));
    expect(setupKey(v.parse(setupSchema, setup))).toBe(setupKey(setup));
  });

  test('its goal and its progress are put in words', () => {
    expect(rivalGoal(setup)).toMatch(/Puddle|Tusk|Magpie|Hush|Flurry|Dragon King/);
    expect(rivalStatus(solved(entry).game)).not.toBe(rivalStatus(solved(entry, '').game));
  });
});
