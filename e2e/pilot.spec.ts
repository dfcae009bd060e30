import { expect, test } from './support/test.ts';

test('the autopilot fills a board in fast-forward, sets no record, and its run replays without it', async ({
  player,
  page,
  friend,
}) => {
  await player.open('#/snake?size=7x7&pilot=on&seed=4');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('1000');
  const last = await player.until(({ phase }) => phase === 'over');
  expect(last).toMatchObject({ end: 'won', score: 46 });
  await player.wait(500);
  await expect(page.locator('#best')).toHaveText('0');
  await friend.open(await player.sharedLink());
  await friend.page.getByRole('slider').press('End');
  expect(await friend.state()).toEqual(last);
});

test('it can be switched on in mid-run, and steering switches it off', async ({ player }) => {
  await player.open('#/snake?size=8x8&step=50&seed=1');
  await player.press('right', 'KeyP');
  await player.button('Autopilot').tap();
  await player.button('Take over').waitFor();
  expect(await player.until(({ score, end }) => score >= 3 || end)).toMatchObject({ end: null });
  await player.press('up');
  await expect(player.button('Take over')).toBeHidden();
  await player.crash();
});

test('the speed list leaves the game its letters, and a shoulder button takes over', async ({
  player,
  page,
}) => {
  await player.open('#/snake?pilot=on&seed=1');
  await page.getByRole('combobox', { name: 'Speed' }).focus();
  await player.press('KeyP');
  expect(await player.phase()).toBe('paused');
  await player.press('KeyP');
  await player.until(({ phase }) => phase === 'playing');
  await page.getByRole('combobox', { name: 'Speed' }).blur();
  await player.padPress(4);
  await expect(player.button('Take over')).toBeHidden();
});

test('the Console preset’s demo makes for the food', async ({ player }) => {
  await player.open('#/snake?preset=console&size=12x12&pilot=greedy&seed=1');
  await player.button('Take over').waitFor();
  expect((await player.until(({ score, end }) => score > 0 || end)).score).toBe(10);
});
