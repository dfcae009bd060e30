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
