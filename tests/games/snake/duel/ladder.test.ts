import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { positionOf, think } from '../../../../src/games/snake/bots/duel/index.ts';
import { STYLES } from '../../../../src/games/snake/bots/duel/styles.ts';
import { readClimb } from '../../../../src/games/snake/duel/ladder/progress.ts';
import { RUNGS } from '../../../../src/games/snake/duel/ladder/rungs.ts';
import { saveDuelResult } from '../../../../src/games/snake/duel/results.ts';
import { roundSetup } from '../../../../src/games/snake/duel/rounds.ts';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { Run, newRunState } from '../../../../src/games/snake/run/run.ts';
import { read, writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { play } from '../../../../tools/sim/play.ts';
import { playerNamed } from '../../../../tools/sim/players.ts';
import { importFile, newDevice } from '../../../support/device.ts';

beforeAll(() => loadModifiers(RUNGS.flatMap(({ duel }) => duel.mods ?? [])));

async function standing() {
  const { steps, beaten, next } = await read(readClimb);
  return { open: steps.filter(({ isOpen }) => isOpen).length, beaten, next: next.rival };
}

test('each win opens the next rival, a loss opens none, and a backup carries the climb', async () => {
  await newDevice();
  expect(await standing()).toEqual({ open: 1, beaten: 0, next: 'sprout' });
  await writeOrFail((store) => saveDuelResult(store, RUNGS[0].duel, [6, 2]));
  await writeOrFail((store) => saveDuelResult(store, RUNGS[1].duel, [5, 6]));
  const file = await exportBackup();
  await newDevice();
  await importFile(file);
  expect(await standing()).toEqual({ open: 2, beaten: 1, next: 'whirl' });
});

test('the backup with a climb in it opens', async () => {
  await newDevice();
  await importFile(readFileSync(new URL('../../../fixtures/v2/ladder-backup.txt', import.meta.url), 'utf8'));
  expect(await standing()).toEqual({ open: 3, beaten: 2, next: 'dumpling' });
});

test.each(RUNGS)('$rival owes nothing to the clock or to chance', ({ rival, duel }) => {
  const sight = sightOf(startGame(roundSetup(duel, 1)));
  const thoughts = (botSeed, isLate) => [
    ...think(STYLES[rival], positionOf(sight, botSeed), 1, () => isLate),
  ];
  expect(thoughts(1, true).length).toBeGreaterThan(1);
  expect(thoughts(1, true)).toEqual(thoughts(2, false));
});

test('a step waits for a rival that is still thinking, and the time is not made up', () => {
  const run = new Run(newRunState(roundSetup({ ...RUNGS[0].duel, variesStarts: false }, 1)), { onStep() {} });
  let isThinking = true;
  run.isHeld = () => isThinking;
  run.play();
  run.advance(1000);
  expect(run.game.steps).toBe(0);
  isThinking = false;
  run.advance(16);
  expect(run.game.steps).toBe(1);
});

// The two at the top think too long for a sample worth having.
test.each(RUNGS.slice(1, -2))('$rival mostly beats the rival below', async ({ number, rival, duel }) => {
  const players = [rival, RUNGS[number - 2].rival].map((name) => playerNamed(name));
  const rounds = [0, 0];
  for (let seed = 1; seed <= 60; seed++)
    rounds[(await play(roundSetup(duel, seed), players, 3000)).line.winner]++;
  const share = rounds[0] / (rounds[0] + rounds[1]);
  expect(share).toBeGreaterThanOrEqual(0.6);
  expect(share).toBeLessThanOrEqual(0.85);
});
