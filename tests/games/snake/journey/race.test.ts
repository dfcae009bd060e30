import { beforeEach, expect, test } from 'vitest';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { raceAgainst } from '../../../../src/games/snake/replay/race-match.ts';
import { raceWords } from '../../../../src/games/snake/replay/words.ts';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { winningTime } from '../../../../src/games/snake/run/time.ts';
import { traceTimeline } from '../../../../src/games/snake/run/timeline.ts';
import { bests, quickest, saveFinishedRun } from '../../../../src/games/snake/storage/records.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, importFile, newDevice } from '../../../support/device.ts';
import { SOLUTIONS, solved } from '../../../support/journey.ts';

await loadModifiers(['rival']);
beforeEach(newDevice);

/** He is beaten with no food eaten. */
const tusk = JOURNEY_LEVELS.find(({ rival }) => rival === 'tusk');
const win = solved(tusk);
const loss = solved(tusk, SOLUTIONS[tusk.id].slice(0, 3));
while (!loss.game.end) {
  loss.record.steps++;
  step(loss.game, []);
}

const verdictOf = (mine, ghost) => raceAgainst(complete(traceTimeline(ghost.record)), '').verdict(mine);

test('in a race on a rival’s level, a win beats a crash', () => {
  expect([win.game.end, win.game.eaten, loss.game.end]).toEqual(['won', 0, 'wall']);
  expect([verdictOf(win, loss), verdictOf(loss, win)]).toEqual([raceWords.won, raceWords.lost]);
});

test('a win that scored nothing is still the quickest, and goes into backups', async () => {
  const run = { ...storedRunOf(win, '#/race/'), timeMs: winningTime(win.game) };
  expect(await writeOrFail((store) => saveFinishedRun(store, run, win.game))).toBe(true);
  const file = await exportBackup();
  await newDevice();
  await importFile(file);
  const kept = (table) => writeOrFail(async (store) => [...(await store.all(table)).values()]);
  expect([await kept(quickest), await kept(bests)]).toEqual([[run], []]);
});
