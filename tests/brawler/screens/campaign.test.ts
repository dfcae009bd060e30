import { beforeEach, expect, test } from 'vitest';
import { records } from '../../../src/brawler/keeping/records.ts';
import { listSaves, saves } from '../../../src/brawler/keeping/saves.ts';
import { Campaign } from '../../../src/brawler/screens/campaign.ts';
import { linkOf, readChoice } from '../../../src/brawler/screens/link.ts';
import { writeOrFail } from '../../../src/platform/database.ts';
import { exportBackup, importBackup } from '../../../src/shell/backup/backup.ts';
import { complete, newDevice } from '../../support/device.ts';

const WALK = { x: 1, y: 0, runs: true, pressed: [] };

const campaignAt = (query) => new Campaign(readChoice(query));
const stored = async () => ({
  saved: await writeOrFail(listSaves),
  bests: Object.fromEntries(await writeOrFail((store) => store.all(records))),
});

function playOut(campaign) {
  const brawl = campaign.brawl.value;
  for (let ticks = 0; ticks < 100_000 && !brawl.end; ticks++) campaign.tick(WALK);
  return brawl;
}

/** With nobody left in the queue. */
function clear(campaign) {
  campaign.brawl.value.place = Infinity;
  return playOut(campaign);
}

beforeEach(newDevice);

test('a cleared stage saves the next, and only a whole campaign sets a time', async () => {
  const campaign = campaignAt('stage=1&hero=sun');
  const { score } = clear(campaign);
  expect(await stored()).toMatchObject({
    saved: [[linkOf(campaign.choice), { stage: '2', checkpoint: { score } }]],
  });
  expect((await stored()).bests).toEqual({ 'sun normal': { score } });
  campaign.goOn();
  clear(campaign);
  campaign.goOn();
  const last = clear(campaign);
  clear(campaignAt('stage=3&hero=sun'));
  expect(await stored()).toEqual({
    saved: [],
    bests: { 'sun normal': { score: last.score, ticks: last.tick } },
  });
});

test('a defeat leads back to the checkpoint with every life, no score and the clock running', async () => {
  const campaign = campaignAt('stage=1&difficulty=hard&seed=1');
  campaign.brawl.value.score = 500;
  const lost = playOut(campaign);
  expect(lost.end).toBe('defeated');
  const [[, save]] = (await stored()).saved;
  campaign.goOn();
  expect(campaign.brawl.value).toMatchObject({ lives: 3, score: 0, tick: lost.tick, place: lost.savedPlace });
  expect(new Campaign(campaign.choice, save).brawl.value).toEqual(campaign.brawl.value);
});

test.each(['stage=yard', 'stage=3&still=on'])('%s sets no record', async (query) => {
  clear(campaignAt(query));
  expect(await stored()).toEqual({ saved: [], bests: {} });
});

test('a backup carries the checkpoint and the records', async () => {
  clear(campaignAt('stage=1'));
  const [before, file] = [await stored(), await exportBackup()];
  await newDevice();
  await importBackup(file, async (work) => complete(work));
  expect(await stored()).toEqual(before);
});

test('a damaged checkpoint is set aside', async () => {
  await writeOrFail((store) => store.put(saves, '#/brawler?stage=1', { stage: '9' }));
  expect(await writeOrFail(listSaves)).toEqual([]);
});
