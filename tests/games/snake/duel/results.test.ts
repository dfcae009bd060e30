import { expect, test } from 'vitest';
import { againstBots, readDuelResults, saveDuelResult } from '../../../../src/games/snake/duel/results.ts';
import { DEFAULT_DUEL } from '../../../../src/games/snake/duel/rounds.ts';
import { read, writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { importFile, newDevice } from '../../../support/device.ts';

test('the results of duels with a person in them go into a backup, and count once', async () => {
  for (const [seats, wins] of [
    ['hard,human', [2, 6]],
    ['human,easy', [5, 6]],
    ['human,human', [6, 0]],
    ['easy,hard', [0, 6]],
  ])
    await writeOrFail((store) => saveDuelResult(store, { ...DEFAULT_DUEL, seats: seats.split(',') }, wins));
  const file = await exportBackup();
  await newDevice();
  await importFile(file);
  await importFile(file);
  const results = await read(readDuelResults);
  expect(results).toHaveLength(3);
  expect(againstBots(results)).toEqual({ played: 2, won: 1 });
});
