import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

/** Publishes a version with another title, whose page sends `#/future` to a game. */
async function shipNewVersion({ folder }) {
  const edit = async (name, from, to) =>
    writeFile(join(folder, name), (await readFile(join(folder, name), 'utf8')).replace(from, to));
  await writeFile(
    join(folder, 'future.js'),
    `if (location.hash === '#/future') location.hash = '#/snake?size=7x7'`,
  );
  await edit('index.html', /<title.*<\/title>/, '<title>Newer</title><script src="./future.js"></script>');
  await edit('sw.js', /(","url":"index.html")/, 'newer$1');
}

/** The page is replaced at some moment of this, and a call caught by that is simply made again. */
const reachesNewVersion = (player) =>
  expect(async () => {
    await player.wait(240);
    expect(await player.page.title()).toBe('Newer');
  }).toPass({ timeout: 60_000 });

test.beforeEach(async ({ player, page }) => {
  await player.open('#/snake?seed=1');
  await expect(page.getByText('Ready offline')).toBeVisible();
});

test('an update leaves a run alone, and applies between runs', async ({ player, page, site }) => {
  await player.press('right');
  await shipNewVersion(site);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  await player.crash();
  await expect(page).toHaveTitle('Papercoil');
  await player.button('Play again').tap();
  await reachesNewVersion(player);
});

test('returning to an app that was never closed checks for an update', async ({ player, site }) => {
  await player.setHidden(true);
  await shipNewVersion(site);
  await player.setHidden(false);
  await reachesNewVersion(player);
});

test('a link from a newer version updates the app, and then opens', async ({ player, site }) => {
  await player.press('right');
  await shipNewVersion(site);
  await player.visit('#/future');
  await reachesNewVersion(player);
  await player.gameShown();
  expect((await player.state()).width).toBe(7);
});
