import { beforeEach, expect, test } from 'vitest';
import { Campaign, resumeCampaign } from '../../../../src/games/brawler/play/campaign.ts';
import { linkOf, readChoice } from '../../../../src/games/brawler/play/link.ts';
import { records } from '../../../../src/games/brawler/storage/records.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup, importBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, newDevice, rawStore, unfinished } from '../../../support/device.ts';
import { scriptedPlayer } from '../support/scripted-player.ts';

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
  campaign.brawl.value.waves = Infinity;
  return playOut(campaign);
}

beforeEach(newDevice);

test('a cleared stage saves the next, and only a whole campaign sets a time', async () => {
  const campaign = campaignAt('stage=1&hero=sun');
  const { score } = clear(campaign);
  expect(await stored()).toMatchObject({
    saved: [{ link: linkOf(campaign.choice), state: { stage: '2', checkpoint: { score } } }],
  });
  expect((await stored()).bests).toEqual({ 'sun normal': { score, grades: { 1: 'B' } } });
  campaign.goOn();
  clear(campaign);
  campaign.goOn();
  const last = clear(campaign);
  clear(campaignAt('stage=3&hero=sun'));
  expect(await stored()).toEqual({
    saved: [],
    bests: { 'sun normal': { score: last.score, ticks: last.tick, grades: { 1: 'B', 2: 'B', 3: 'B' } } },
  });
});

test('a defeat leads back to the checkpoint with every life, no score and the clock running', async () => {
  const campaign = campaignAt('stage=1&difficulty=hard&seed=1');
  campaign.brawl.value.score = 500;
  const lost = playOut(campaign);
  expect(lost.end).toBe('defeated');
  const [save] = (await stored()).saved;
  campaign.goOn();
  expect(campaign.brawl.value).toMatchObject({ lives: 3, score: 0, tick: lost.tick, lock: lost.lock });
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

test('a game with a partner has records of its own', async () => {
  for (const query of ['stage=3', 'stage=3&partner=bot', 'stage=3&partner=human']) clear(campaignAt(query));
  expect(Object.keys((await stored()).bests)).toEqual([
    'huang normal',
    'huang normal bot',
    'huang normal human',
  ]);
});

test('Survival notes each wave as it is reached, resumes with its boons, and ends at a defeat', async () => {
  let campaign = campaignAt('stage=survival&hero=sun&seed=1');
  const play = scriptedPlayer();
  while (campaign.brawl.value.survival.wave < 3) campaign.tick(play(campaign.brawl.value));
  await campaign.saver.value.save();
  const { saved, bests } = await stored();
  const before = campaign.brawl.value;
  expect(bests).toEqual({ 'sun normal survival': { score: before.score, wave: 3 } });
  expect(resumed(campaign, saved[0]).brawl.value).toEqual(before);
  campaign = resumed(campaign, { ...saved[0], pages: [] });
  expect(campaign.brawl.value.survival).toEqual({ wave: 3, boons: before.survival.boons, offer: [] });
  expect(playOut(campaign).end).toBe('defeated');
  expect([campaign.isFinished, await unfinished()]).toEqual([true, []]);
});

function fight(campaign, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    const pressed = [['attack'], [], [], ['jump', 'attack'], [], [], []][tick % 7];
    const [x, y] = [Math.cos(tick / 90) * 0.4 + 0.55, Math.sin(tick / 31)];
    const input = {
      x,
      y,
      runs: tick % 200 < 50,
      pressed: tick % 300 < 200 ? pressed : [],
      holdsAttack: tick % 300 > 230,
    };
    campaign.tick(input, { ...input, y: -y });
  }
}

test.each(['', '&partner=human', '&partner=bot'])(
  'a fight comes back exactly as it was left, however often (%s)',
  async (partner) => {
    let campaign = campaignAt(`stage=1&seed=1&difficulty=easy${partner}`);
    for (let sitting = 0; sitting < 3; sitting++) {
      fight(campaign, 700);
      await campaign.saver.value.save();
      const [before, saves] = [campaign.brawl.value, await unfinished()];
      campaign = resumed(campaign, saves[0]);
      expect([saves.length, campaign.brawl.value]).toEqual([1, before]);
    }
    expect(campaign.brawl.value.score).toBeGreaterThan(0);
  },
);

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
