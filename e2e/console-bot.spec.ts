import { readFile } from 'node:fs/promises';
import { expect, test } from './support/test.ts';

test('the guide’s console bot starts the game, eats, and stops when told', async ({ player, page }) => {
  await player.open('#/snake?size=8x8&step=50&seed=1');
  await page.evaluate(await readFile('docs/examples/console-bot.js', 'utf8'));
  expect(await player.until(({ score, end }) => score >= 5 || end)).toMatchObject({ score: 5, end: null });

  await page.evaluate('stopBot()');
  await player.crash();
  expect(await player.state()).toMatchObject({ end: 'wall' });
});
