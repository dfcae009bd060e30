/** What players have stored or shared must open, with the same results, in every release. Never edit a fixture. */
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { Campaign, resumeCampaign } from '../src/games/brawler/play/campaign.ts';
import { attemptOfSave } from '../src/games/snake/puzzles/storage/saved-log.ts';
import { loadModifiers } from '../src/games/snake/rules/modifiers.ts';
import { pageState } from '../src/games/snake/run/page-state.ts';
import { playThrough } from '../src/games/snake/run/timeline.ts';
import { readRunCode } from '../src/games/snake/storage/run-code.ts';
import { exportBackup, importBackup } from '../src/shell/backup/backup.ts';
import { readBackup } from '../src/shell/backup/file.ts';
import { complete, importFile, newDevice, rawStore, unfinished } from './support/device.ts';

const fixture = (name, format = 1) =>
  readFileSync(new URL(`fixtures/v${format}/${name}`, import.meta.url), 'utf8');
const storeProfile = (name) =>
  rawStore((store) =>
    Promise.all(JSON.parse(fixture(name, 2)).database.map(([key, value]) => store.put(value, key))),
  );
const tablesNow = async () => (await readBackup(await exportBackup())).tables;
const {
  unfinished: runs,
  brawlerSave: campaigns,
  ...tables
} = JSON.parse(fixture('backup.txt')).contents.tables;
const games = [
  ...Object.values(runs).map(({ id, link, at, pages, ...state }) => ({ id, link, at, pages, state })),
  ...Object.entries(campaigns).map(([link, { savedAt, ...state }]) => ({ link, at: savedAt, state })),
];

/** Tables added since the fixtures were made. Opening a fixture leaves them empty. */
const NEWER_TABLES = { quickest: {}, duelResult: {}, puzzleSeal: {}, puzzleHint: {}, journeyPass: {} };

beforeEach(newDevice);

test.each(
  [fixture('runs.json'), fixture('modifier-runs.json', 2), fixture('journey-runs.json', 2)].flatMap((text) =>
    JSON.parse(text),
  ),
)('the link for $name replays to the same end', async ({ link, expected }) => {
  const { record } = await readRunCode(link.replace('#/watch/', ''));
  const { step, score, end, foods, snakes } = pageState(complete(playThrough(record)), 'over');
  expect({ step, score, end, foods, head: snakes[0].cells[0] }).toEqual(expected);
});

test('the backup imports whole', async () => {
  await importBackup(fixture('backup.txt'), async (work) => complete(work));
  expect(await tablesNow()).toMatchObject(tables);
  expect(await unfinished()).toMatchObject(games);
});

test('the stored profile opens whole', async () => {
  await rawStore((store) =>
    Promise.all(JSON.parse(fixture('profile.json')).database.map(([key, value]) => store.put(value, key))),
  );
  expect(await tablesNow()).toMatchObject(tables);
  expect(await unfinished()).toMatchObject(games);
});

test.each([
  ['backup', () => importFile(fixture('puzzles-backup.txt', 2))],
  ['stored profile', () => storeProfile('puzzles-profile.json')],
])('the %s with puzzles opens whole', async (_, open) => {
  await open();
  const { tables: expected } = await readBackup(fixture('puzzles-backup.txt', 2));
  expect(await tablesNow()).toMatchObject(expected);
  expect(Object.values(expected.puzzleSeal).map(({ isGold }) => isGold)).toEqual([true, false, true]);
  expect(Object.keys(expected.puzzleHint)).toEqual(['#/puzzle/2 2027-03-01']);
  expect(Object.keys(expected.award)).toEqual(['firstSeal']);
  const [save] = await unfinished();
  await loadModifiers(save.state.setup.mods);
  expect(attemptOfSave(save)).toMatchObject({ cursor: 3, log: expect.stringMatching(/^[urdl]{4}$/) });
});

test.each([
  ['backup', () => importFile(fixture('saved-games-backup.txt', 2))],
  ['stored profile', () => storeProfile('profile.json')],
])('the %s of format 2 opens whole, and its fight goes on from its checkpoint', async (_, open) => {
  await open();
  const backup = await readBackup(fixture('saved-games-backup.txt', 2));
  expect(await tablesNow()).toEqual({ ...backup.tables, ...NEWER_TABLES });
  const saves = await unfinished();
  expect(saves.map(({ kind }) => kind).toSorted()).toEqual(['campaign', 'campaign', 'duel', 'run', 'run']);
  const save = saves.find(({ state }) => state.fight);
  const { brawl } = new Campaign(save.state, complete(resumeCampaign(save.state, save)));
  const { ticks, score, lives } = save.state.checkpoint;
  expect(brawl.value).toMatchObject({ stage: save.state.stage, tick: ticks, score, lives });
});
