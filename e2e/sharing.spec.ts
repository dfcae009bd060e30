import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { readChoice, setupOf } from '../src/games/snake/setups/choice.ts';
import { writeRunCode } from '../src/games/snake/storage/run-code.ts';
import { expect, test } from './support/test.ts';

const QUICK = '#/snake?size=8x8&step=50&seed=1';

test('a replay can be paused, scrubbed and sped up, and ends as the run did', async ({ player, page }) => {
  const last = await player.finishRun(QUICK, 3);
  await player.button('Watch replay').tap();
  await page.getByRole('slider', { name: 'Position' }).fill('4');
  await player.button('Pause').tap();
  await player.wait(400);
  expect(await player.state()).toMatchObject({ phase: 'paused', step: 4 });
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('16');
  await player.button('Resume').tap();
  await player.wait(240);
  expect(await player.state()).toEqual(last);
});

test('a friend watches a shared run, which stores nothing, and then races its ghost', async ({
  player,
  friend,
}) => {
  const last = await player.finishRun(QUICK, 3);
  await friend.open(`${await player.sharedLink()}).`);
  expect(await friend.until(({ phase }) => phase === 'over')).toEqual(last);
  expect(await friend.page.evaluate(() => indexedDB.databases())).toEqual([]);

  await friend.button('Race this run').tap();
  await expect.poll(() => friend.phase()).toBe('ready');
  await friend.eat(1);
  await friend.wait(16);
  await expect(friend.page.locator('#status')).toHaveText('Level with the ghost');
  await friend.reload();
  expect(await friend.state()).toMatchObject({ phase: 'paused', score: 1 });
  await friend.button('Resume').tap();
  await friend.crash();
  await expect(friend.page.getByText('The ghost wins.')).toBeVisible();
});

test('Share uses the share sheet, and offers a picture of the final board', async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: ({ url }) => !!url,
      share: async ({ url }) => (window.sharedUrl = url),
    }),
  );
  await player.finishRun(QUICK, 2);
  await player.button('Share').tap();
  const url = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await page.evaluate(() => window.sharedUrl)).toBe(url);
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Picture').tap()]);
  const pixels = await sharp(await download.path())
    .removeAlpha()
    .raw()
    .toBuffer();
  expect(pixels.filter((red, at) => at % 3 === 0 && red > 190 && pixels[at + 1] < 80).length).toBeGreaterThan(
    10_000,
  );
});

test('a cut-off link says so', async ({ player, page }) => {
  await player.finishRun(QUICK, 1);
  await player.visit((await player.sharedLink()).slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off');
});

test('a rewound run goes on from before the crash, is marked even after a reload, and sets no record', async ({
  player,
  page,
}) => {
  const last = await player.finishRun('#/snake?size=8x8&step=500&seed=1', 2);
  await player.button('Rewind').tap();
  await expect.poll(() => player.state()).toMatchObject({ phase: 'paused', step: last.step - 6 });
  await player.stored();
  await player.reload();
  await player.eat(last.score + 2);
  await player.crash();
  await expect(page.getByText('A rewound run is practice')).toBeVisible();
  await expect(page.locator('#best')).toHaveText(String(last.score));
});

test('a backup, re-saved as UTF-16, merges into another device', async ({ player, page, friend }) => {
  await player.finishRun(QUICK, 3);
  await friend.finishRun('#/snake?size=9x9&step=50&seed=1', 1);
  await player.visit('#/backup');
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Export').tap()]);
  const buffer = Buffer.from(`\ufeff${await readFile(await download.path(), 'utf8')}`, 'utf16le');

  await friend.visit('#/backup');
  await friend.page
    .getByLabel('Import')
    .setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
  const bests = friend.page.locator('section', { hasText: 'Bests' }).getByRole('listitem');
  await expect(bests).toHaveText([/8×8|9×9/, /8×8|9×9/]);
});

test('an iPhone suggests installing after a first best, and its progress can be pasted into the app', async ({
  player,
  page,
  context,
  friend,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (navigator.standalone = false));
  await player.finishRun(QUICK, 2);
  await expect(page.getByText('Installing keeps it safe')).toBeVisible();
  await player.button('Install').tap();
  await player.button('Copy my progress').tap();
  await player.button('Copied').waitFor();

  await friend.visit('#/menu');
  await friend.button('More').tap();
  await friend.button('Open a link').tap();
  await friend.page.getByRole('textbox').fill(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.button('Open').tap();
  await expect(friend.page.getByRole('listitem').filter({ hasText: '8×8' })).toHaveCount(2);
});

test('a very long run shows its progress, and can be cancelled', async ({ page, site }) => {
  const setup = setupOf(readChoice('size=256x256&foods=10&mods=wrap,flying,shield,peaceful'), 1);
  const code = await writeRunCode({
    record: { setup, steps: 5_000_000, turns: [] },
    stats: { assisted: false, rewound: false },
  });
  await page.goto(`${site.url}#/watch/${code}`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).tap();
  await expect(page.getByRole('button', { name: 'Modes' })).toBeVisible();
});
