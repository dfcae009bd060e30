import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { rivalStatus } from '../../../../src/games/snake/journey/rivals/describe.ts';
import { readEarned, saveWin } from '../../../../src/games/snake/journey/storage.ts';
import { modifierWords } from '../../../../src/games/snake/modifiers/words.ts';
import { causeOf } from '../../../../src/games/snake/play/cards/outcome.ts';
import { copyGame } from '../../../../src/games/snake/rules/copy.ts';
import { ruleOf } from '../../../../src/games/snake/rules/modifiers.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { setupKey } from '../../../../src/games/snake/rules/setup.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { pageState } from '../../../../src/games/snake/run/page-state.ts';
import { playThrough } from '../../../../src/games/snake/run/timeline.ts';
import { readRunCode, writeRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { playHeedlessly } from '../../../../tools/rivals/heedless-player.ts';
import { complete, importFile, newDevice } from '../../../support/device.ts';
import { solved } from '../../../support/journey.ts';

const RIVAL_LEVELS = JOURNEY_LEVELS.filter(({ level }) => level.setup.rival);
const RELEASED_RUNS = JSON.parse(
  readFileSync(new URL('../../../fixtures/v2/rival-runs.json', import.meta.url), 'utf8'),
);

test('each chapter ends with a rival of its own', () => {
  expect(RIVAL_LEVELS.map(({ number }) => number)).toEqual([6, 12, 18, 24, 30, 36]);
  expect(new Set(RIVAL_LEVELS.map(({ level }) => level.setup.rival.name)).size).toBe(6);
});

test('a player who only eats beats the first rival, and falls to the habit of each other one', () => {
  expect(RIVAL_LEVELS.map(({ level }) => causeOf(playHeedlessly(level.setup)))).toEqual([
    'You out-ate Puddle.',
    'Tusk ran you down.',
    'Magpie stole too many foods.',
    'Hush heard you eat, and bit you.',
    'Flurry ate her fill first.',
    'The Dragon King’s fire caught you.',
  ]);
});

test.each(RELEASED_RUNS)(
  'a released run that ends in "$ending" plays the same at every step',
  async (run) => {
    const { record } = await readRunCode(run.link.replace('#/watch/', ''));
    let checksum = 0;
    const last = complete(
      playThrough(record, (game) => {
        const { snakes, items } = pageState(game, 'playing');
        checksum = crc32(
          JSON.stringify([snakes.map(({ cells }) => cells), items.map(({ cell }) => cell)]),
          checksum,
        );
      }),
    );
    expect({ link: run.link, ending: ruleOf('rival').ending(last), steps: last.steps, checksum }).toEqual(
      run,
    );
  },
);

test('the released runs show every ending that has words', () => {
  expect(RELEASED_RUNS.map(({ ending }) => ending)).toEqual(
    expect.arrayContaining(Object.keys(modifierWords.rival.endings)),
  );
});

describe.each(RIVAL_LEVELS)('level $number', (entry) => {
  const { setup } = entry.level;
  const win = solved(entry);

  test('its win survives a link and a backup, and its setup keeps its key', async () => {
    expect((await readRunCode(await writeRunCode(win))).record).toEqual(win.record);
    expect(setupKey(v.parse(setupSchema, setup))).toBe(setupKey(setup));
    await writeOrFail((store) => saveWin(store, entry, storedRunOf(win, '#/journey')));
    const file = await exportBackup();
    await newDevice();
    await importFile(file);
    expect((await writeOrFail(readEarned)).get(entry.id)).toBe(3);
  });

  test.each(Object.entries({ copyGame, structuredClone }))(
    'a copy by %s goes on alike, and leaves its original alone',
    (_, copy) => {
      const game = startGame(setup);
      while (!game.end) {
        expect(pageState(replay(win.record, copy(game)), 'over')).toEqual(pageState(win.game, 'over'));
        replay(win.record, game, game.steps + 7);
      }
    },
  );

  test('its status moves on toward the win', () => {
    expect(rivalStatus(win.game)).not.toBe(rivalStatus(startGame(setup)));
  });

  test('the autopilot can take the controls, and no two bodies share a cell', () => {
    const game = startGame(setup);
    const bot = autopilot(sightOf(game), 0);
    while (!game.end && game.steps < 30) {
      step(game, [bot.choose()]);
      expect(Math.max(...game.bodies)).toBe(1);
    }
  });
});
