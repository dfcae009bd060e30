import { expect, test } from './support/test.ts';

test('English loads no Chinese', async ({ player, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await player.open();
  expect((await Promise.all(scripts)).join()).not.toContain('再玩一次');
  expect(scripts.length).toBeGreaterThan(1);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page, its cards, dates and refusals are in Chinese, until English is picked', async ({
    player,
    page,
  }) => {
    await player.open('#/snake?size=6x6');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await player.button('上').tap();
    await player.crash();
    await expect(player.button('再玩一次')).toBeVisible();
    await player.visit('#/daily/calendar');
    await expect(page.getByText('2027年3月', { exact: true })).toBeVisible();
    await player.visit('#/snake?step=1');
    await expect(page.getByRole('alert')).toContainText('20 到 1,000');
    await player.visit('#/settings');
    await player.button('English').tap();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  });
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  const cachedLanguages = (page) =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return [...new Set(all.flat().flatMap(({ url }) => /language\.(\w+)\./.exec(url)?.[1] ?? []))];
    });

  test.beforeEach(async ({ player, page }) => {
    await player.visit('#/settings');
    await expect(page.getByText('Ready offline')).toBeVisible();
  });

  test('a language that is not on the device is named, and nothing changes', async ({
    player,
    page,
    site,
  }) => {
    expect(await cachedLanguages(page)).toEqual([]);
    await site.stop();
    await player.button('简体中文').tap();
    await expect(page.getByText('简体中文 is not on this device yet')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('only the language in use is kept, and it names the app and works offline', async ({
    player,
    page,
    context,
    site,
  }) => {
    await player.button('简体中文').tap();
    await expect(page.getByRole('heading', { name: '设置' })).toBeVisible();
    expect(await cachedLanguages(page)).toEqual(['zh']);
    await site.stop();
    await page.reload();
    await expect(page.getByRole('heading', { name: '设置' })).toBeVisible();
    const { data, manifest } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect([JSON.parse(data).name, manifest.id]).toEqual(['纸蛇', site.url]);
    await player.button('English').tap();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    expect(await cachedLanguages(page)).toEqual([]);
  });
});
