import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

const { firstBite } = JSON.parse(readFileSync('tests/games/snake/journey/solutions.json', 'utf8'));
const WAYS = { u: 'up', r: 'right', d: 'down', l: 'left' };

test('winning a level earns its stars and opens the next', async ({ player, page }) => {
  await player.visit('#/journey');
  await expect(player.button('2. Stepping Stones, locked')).toBeDisabled();
  await expect(player.button('1. First Bite, 0 of 3 stars')).toBeInViewport();
  await player.button('1. First Bite, 0 of 3 stars').tap();
  await player.gameShown();
  await expect(page.locator('#hint')).toContainText('Turn early');

  for (const [from, letter] of [...firstBite].entries()) {
    await player.press(WAYS[letter]);
    await player.until(({ step }) => step > from);
  }
  await player.crash();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await player.button('Next level').tap();
  await expect(page.locator('#hint')).toContainText('2. Stepping Stones');

  await page.goto('about:blank');
  await player.visit('#/journey');
  await expect(player.button('1. First Bite, 3 of 3 stars')).toBeEnabled();
  await expect(player.button('2. Stepping Stones, 0 of 3 stars')).toBeInViewport();
  await expect(player.button('Play level 2')).toBeVisible();
});

test('a link to a locked or unknown level says why it does not open', async ({ player, page }) => {
  await player.visit('#/journey/5');
  await expect(page.getByText('Level 5 is locked. Win level 4 first.')).toBeVisible();
  await player.button('Map').tap();
  await expect(player.button('Play level 1')).toBeVisible();
  await player.visit('#/journey/37');
  await expect(page.getByText('The Journey has levels 1 to 36, and no level “37”.')).toBeVisible();
});

test('a lost level leads to the map', async ({ player }) => {
  await player.open('#/journey/1');
  await player.press('up');
  await player.crash();
  await player.button('Map').tap();
  await expect(player.button('Play level 1')).toBeVisible();
});

test('a bot’s win is marked as practice, and shows no stars', async ({ player, page }) => {
  await player.open('#/journey/1');
  for (const [from, letter] of [...firstBite].entries()) {
    await page.evaluate((way) => window.papercoil.steer(way), WAYS[letter]);
    await player.until(({ step }) => step > from);
  }
  await player.crash();
  await expect(page.locator('#status')).toContainText('Practice');
  await expect(page.getByRole('img', { name: '0 of 3 stars' })).toBeVisible();
});
