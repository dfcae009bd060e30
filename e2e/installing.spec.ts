import { cachedKb, kbUntilPlayable } from '../tools/site-size.ts';
import { expect, test } from './support/test.ts';

// Russian has the longest words.
for (const [locale, mostKb] of Object.entries({ 'en-GB': 110, 'ru-RU': 114 })) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`no more than ${mostKb} kB loads before the game is playable`, async ({ page, site }) => {
      await page.goto(site.url);
      await page.waitForFunction(() => performance.getEntriesByName('playable').length === 1);
      expect(await kbUntilPlayable(page, site.folder)).toBeLessThanOrEqual(mostKb);
    });
  });
}

test('what is cached for offline use is no more than 600 kB', () => {
  expect(cachedKb('dist')).toBeLessThanOrEqual(600);
});

test('the policy blocks inline script', async ({ page, site }) => {
  await page.goto(site.url);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return !!window.ran;
  });
  expect(ran).toBe(false);
});

test('on an iPhone, Install gives the steps', async ({ player, page }) => {
  await page.addInitScript(() => (navigator.standalone = false));
  await player.visit('#/menu');
  await player.button('More').tap();
  await player.button('Install').tap();
  await expect(page.getByRole('listitem').filter({ hasText: 'Add to Home Screen' })).toBeVisible();
  await expect(page.getByRole('listitem').last()).toContainText('open it once while online');
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the HUD, the board and the d-pad come from the HTML alone', async ({ page, site }) => {
    await page.goto(site.url);
    for (const part of ['#hud', '#board', '.dpad'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Chromium finds the app installable', async ({ playwright, launchOptions, site }, { outputDir }) => {
    const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
    const page = await context.newPage();
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    await context.close();
  });

  test('once ready offline, it plays and opens new screens with the server stopped', async ({
    player,
    page,
    site,
  }) => {
    await player.open();
    await expect(page.getByText('Ready offline')).toBeVisible();
    await site.stop();
    await expect(fetch(site.url)).rejects.toThrow();

    await player.open('#/snake?mods=wrap,portal');
    await player.swipe([200, 380], [0, -40]);
    expect(await player.headings(1)).toEqual(['up']);
    await player.button('Menu').tap();
    await player.button('Looks').tap();
    await expect(page.getByRole('radio', { name: 'Night', exact: true })).toBeVisible();
  });
});
