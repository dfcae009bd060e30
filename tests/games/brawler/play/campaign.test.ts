import { beforeEach, expect, test } from 'vitest';
import { Campaign, resumeCampaign } from '../../../../src/games/brawler/play/campaign.ts';
import { linkOf, readChoice } from '../../../../src/games/brawler/play/link.ts';
import { records } from '../../../../src/games/brawler/storage/records.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup, importBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, newDevice, rawStore, unfinished } from '../../../support/device.ts';

const WALK = { x: 1, y: 0, runs: true, pressed: [] };

const campaignAt = (query) => new Campaign(readChoice(query));
const stored = async () => ({
  saved: await unfinished(),
  bests: Object.fromEntries(await writeOrFail((store) => store.all(records))),
});

const resumed = ({ choice }, save) => new Campaign(choice, complete(resumeCampaign(choice, save)));

function playOut(campaign) {
  const brawl = campaign.brawl.value;
  for (let ticks = 0; ticks < 100_000 && !brawl.end; ticks++) campaign.tick(WALK);
  void campaign.saver.value?.save();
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
    saved: [{ link: linkOf(campaign.choice), state: { stage: '2', checkpoint: { score } } }],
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
  const [save] = (await stored()).saved;
  campaign.goOn();
  expect(campaign.brawl.value).toMatchObject({ lives: 3, score: 0, tick: lost.tick, place: lost.savedPlace });
  expect(resumed(campaign, save).brawl.value).toEqual(campaign.brawl.value);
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

test('a damaged checkpoint is passed over', async () => {
  await rawStore((store) => store.put({ stage: '9' }, ['brawlerSave', '#/brawler?stage=1']));
  expect(await unfinished()).toEqual([]);
});

function fight(campaign, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    const pressed = [['attack'], [], [], ['jump', 'attack'], [], [], []][tick % 7];
    campaign.tick({
      x: Math.cos(tick / 90) * 0.4 + 0.55,
      y: Math.sin(tick / 31),
      runs: tick % 200 < 50,
      pressed,
    });
  }
}

test('a fight comes back exactly as it was left, however often', async () => {
  let campaign = campaignAt('stage=1&seed=1&difficulty=easy');
  for (let sitting = 0; sitting < 3; sitting++) {
    fight(campaign, 700);
    await campaign.saver.value.save();
    const [before, saves] = [campaign.brawl.value, await unfinished()];
    campaign = resumed(campaign, saves[0]);
    expect([saves.length, campaign.brawl.value]).toEqual([1, before]);
  }
  expect(campaign.brawl.value.score).toBeGreaterThan(0);
});

test('a fight that today’s rules play differently comes back at its checkpoint', async () => {
  const campaign = campaignAt('stage=1&seed=1&difficulty=easy');
  fight(campaign, 2000);
  await campaign.saver.value.save();
  const [save] = await unfinished();
  const { ticks, score } = save.state.checkpoint;
  expect(resumed(campaign, { ...save, pages: save.pages.slice(1) }).brawl.value).toMatchObject({
    tick: ticks,
    score,
  });
});
