/** Saves and records as each release stored them. The campaigns are one at the start and at each lock of each stage. */
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { Campaign, resumeCampaign } from '../../../../src/games/brawler/play/campaign.ts';
import { readChoice } from '../../../../src/games/brawler/play/link.ts';
import { NO_INPUT } from '../../../../src/games/brawler/rules/input.ts';
import { records, saveResult } from '../../../../src/games/brawler/storage/records.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { complete, importFile, newDevice, unfinished } from '../../../support/device.ts';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');

async function opened(link) {
  const save = (await unfinished()).find((each) => each.link === link);
  const choice = readChoice(link.split('?')[1]);
  const campaign = new Campaign(choice, complete(resumeCampaign(choice, save)));
  campaign.tick(NO_INPUT);
  return campaign;
}

beforeEach(newDevice);

test('each opens at its lock with its score, lives, health and spirit, and can be saved again', async () => {
  await importFile(fixture('v2/campaigns-backup.txt'));
  const expected = JSON.parse(fixture('v2/campaigns.json'));
  expect(expected).toHaveLength(15);
  for (const { link, stage, lock, hero: kind, lives, score, hp, spirit } of expected) {
    const campaign = await opened(link);
    const heroes = [{ kind, hp, spirit }];
    expect(campaign.brawl.value).toMatchObject({
      stage,
      lock,
      lives,
      score,
      heroes,
      camera: { locked: lock > 0 },
    });
    await campaign.saver.value.save();
    expect((await opened(link)).brawl.value).toMatchObject({ stage, lock, lives, score, heroes });
  }
  expect(await unfinished()).toHaveLength(15);
});

test('a checkpoint of format 1 opens at its lock', async () => {
  await importFile(fixture('v1/backup.txt'));
  const { brawl } = await opened('#/brawler?stage=1&hero=huang&difficulty=normal&seed=1');
  expect(brawl.value).toMatchObject({
    stage: '1',
    lock: 1,
    lives: 3,
    tick: 525,
    heroes: [{ hp: 79, spirit: 50 }],
  });
});

test('a record stays, and gains the best grade of each stage', async () => {
  await importFile(fixture('v2/campaigns-backup.txt'));
  const best = await writeOrFail(async (store) => {
    for (const grades of [{ 1: 'B' }, { 1: 'S' }, { 1: 'A' }, { 2: 'C' }])
      await saveResult(store, 'sun normal', { score: 1, grades });
    return store.get(records, 'sun normal');
  });
  expect(best).toEqual({ score: 192_680, ticks: 50_449, grades: { 1: 'S', 2: 'C' } });
});

test('a game of Survival and one with a partner open at their checkpoints, and their records stay', async () => {
  await importFile(fixture('v2/survival-and-partner-backup.txt'));
  const survival = await opened('#/brawler?stage=survival&hero=sun&difficulty=normal&seed=1');
  expect(survival.brawl.value).toMatchObject({
    score: 10_030,
    survival: { wave: 3, boons: ['feast', 'rations'] },
  });
  const pair = await opened('#/brawler?stage=1&hero=huang&difficulty=normal&partner=bot&seed=1');
  expect(pair.brawl.value).toMatchObject({
    stage: '2',
    lock: 1,
    score: 103_610,
    heroes: [{ kind: 'huang' }, { kind: 'sun' }],
  });
  expect(Object.fromEntries(await writeOrFail((store) => store.all(records)))).toMatchObject({
    'sun normal survival': { wave: 3 },
    'huang normal bot': { grades: { 1: expect.stringMatching(/^[SABC]$/) } },
  });
});
