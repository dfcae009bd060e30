/** What differs between browsers, and what may fail in any of them. */
import { expect, test } from './support/test.ts';

/** Gives the page a share sheet that ends in each of these ways in turn: `shared`, or an error's name. */
const fakeShareSheet = (page, outcomes) =>
  page.addInitScript((left) => {
    Object.assign(window, { sheets: 0, downloads: 0 });
    HTMLAnchorElement.prototype.click = () => window.downloads++;
    navigator.canShare = () => true;
    navigator.share = async () => {
      const outcome = left[window.sheets++];
      if (outcome !== 'shared') throw new DOMException('', outcome);
    };
  }, outcomes);

const sheetsAndDownloads = (page) =>
  expect.poll(() => page.evaluate(() => [window.sheets, window.downloads]));

test('a backup is downloaded if the share sheet fails, but not if it is used or closed', async ({
  player,
  page,
}) => {
  await fakeShareSheet(page, ['shared', 'AbortError', 'NotAllowedError']);
  await player.visit('#/backup');
  for (const [before, downloads] of [0, 0, 1].entries()) {
    await player.button('Export').tap();
    await sheetsAndDownloads(page).toEqual([before + 1, downloads]);
  }
});

test('an installed iOS app is recognised, and asks again when a share fails', async ({ player, page }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await fakeShareSheet(page, ['NotAllowedError', 'shared']);
  await player.visit('#/backup');
  await player.button('Export').tap();
  await expect(page.getByRole('alert')).toContainText('has not been saved');
  await player.button('Try again').tap();
  await sheetsAndDownloads(page).toEqual([2, 0]);
});

test('the browser’s bar takes the chosen theme’s colour, and the app claims only its folder', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.visit('#/looks');
  await page.getByRole('radio', { name: 'Night', exact: true }).check();
  await expect(page.locator('[name=theme-color]').first()).toHaveAttribute('content', 'rgb(17, 20, 43)');
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).manifest.id).toBe(site.url);
});

test('a page that fails to load says so, and Reload opens it', async ({ player, page }) => {
  await player.visit('#/menu');
  await player.button('Play').waitFor();
  await page.route('**/assets/duels-page-*', (request) => request.abort());
  await player.visit('#/duels');
  await expect(page.getByRole('dialog')).toContainText('did not load');
  await page.unrouteAll();
  await player.button('Reload').tap();
  await player.button('Start').waitFor();
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });
  test('words that fail to load leave the app in English, and it says so', async ({ player, page }) => {
    await page.route('**/assets/language.zh.*', (request) => request.abort());
    await player.visit('#/menu');
    await expect(page.getByRole('alert')).toContainText('did not load');
    await player.button('Close').tap();
    await player.button('Play').waitFor();
  });
});

test('if the dialogs fail to load too, the browser’s own says so', async ({ player, page }) => {
  await page.route('**/assets/after-start-*', (request) => request.abort());
  const said = new Promise((resolve) =>
    page.on('dialog', (box) => box.dismiss().then(() => resolve(box.message()))),
  );
  await player.visit('#/menu');
  expect(await said).toContain('did not load');
});

const OLD_BROWSERS = [
  ['en-GB', 'This browser is too old', () => delete Array.prototype.toSorted],
  ['zh-CN', '此浏览器太旧', () => delete window.DecompressionStream],
];

for (const [locale, text, makeOld] of OLD_BROWSERS) {
  test.describe(locale, () => {
    test.use({ locale });
    test('a browser that is too old is told so, and runs none of the app', async ({ player, page }) => {
      await page.addInitScript(makeOld);
      await player.visit('#/snake?seed=1');
      await expect(page.getByRole('alert')).toContainText(text);
      expect(await page.evaluate(() => 'papercoil' in window)).toBe(false);
    });
  });
}
