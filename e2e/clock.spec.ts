import { expect, test } from './support/test.ts';

test('the run clock times a goal, splits against the best, and lets R restart at once', async ({
  player,
  page,
}) => {
  await player.visit('#/settings');
  await page.getByRole('group', { name: 'Run clock' }).getByRole('radio', { name: 'On' }).check();
  await player.open('#/snake?size=8x8&goal=2&step=200&seed=3');
  await expect(page.locator('#status')).toHaveText('0 of 2');
  await player.eat(2);
  await player.crash();
  const { step } = await player.state();
  const time = `0:${(step * 0.2).toFixed(2).padStart(5, '0')}`;
  await expect(page.locator('.figures')).toHaveText(`Time${time}New best!${time}`);
  await expect(page.locator('#best')).toHaveText(time);
  await expect(page.getByRole('timer')).toHaveAccessibleName(`Time ${time}`);

  await player.press('r', 'right');
  await player.until((state) => state.step > 0);
  await player.press('r');
  expect(await player.state()).toMatchObject({ phase: 'ready', step: 0 });
  await player.eat(2);
  await expect(page.locator('.dial.split')).toHaveAccessibleName('2 foods: level');

  await player.crash();
  await player.open(await player.sharedLink());
  await expect(page.locator('#status')).toHaveText(`Time ${time}`);
});
