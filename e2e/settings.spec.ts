import { expect, test } from './support/test.ts';

const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();

test('two-button steering turns relative to the heading, and persists', async ({ player, page }) => {
  await player.visit('#/settings');
  await pick(page, 'Two buttons');
  await player.open();
  await expect(player.button('Up')).toBeHidden();
  await player.button('Turn left').tap();
  await player.button('Turn left').tap();
  expect(await player.headings(2)).toEqual(['up', 'left']);
});

test('the swipe distance persists', async ({ player, page }) => {
  await player.visit('#/settings');
  await page.getByRole('slider', { name: 'Swipe distance' }).fill('40');
  await player.open();
  await player.swipe([200, 380], [0, -30]);
  await player.swipe([200, 380], [0, 44]);
  expect(await player.headings(1)).toEqual(['down']);
});

test('theme and motion follow the system until one is picked', async ({ player, page }) => {
  const root = page.locator('html');
  await player.open();
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect(root).toHaveAttribute('data-theme', 'night');
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await player.visit('#/looks');
  await pick(page, 'High contrast');
  await player.open();
  await expect(root).toHaveAttribute('data-theme', 'contrast');
});

test('a pattern and a fruit each change the board', async ({ player, page }) => {
  const pictures = new Set();
  for (const name of ['Crescent', 'Tiger', 'Melon']) {
    await player.visit('#/looks');
    await pick(page, name);
    await player.open('#/snake?seed=1');
    pictures.add((await player.picture()).toString('base64'));
  }
  expect(pictures.size).toBe(3);
});
