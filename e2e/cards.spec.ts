import { expect, test } from './support/test.ts';

const SMALL = '#/snake?size=8x8&step=50&seed=1';

const finishedRuns = async (player) =>
  (await player.stored()).filter(([key]) => String(key).startsWith('recent')).length;

test('Restart counts the run as it stands, and R does the same, but not in mid-run', async ({
  player,
  page,
}) => {
  await player.open(SMALL);
  await player.eat(1);
  await player.press('KeyR');
  expect(await player.phase()).toBe('playing');
  await player.press('KeyP');
  await player.button('Restart').tap();
  expect(await player.state()).toMatchObject({ phase: 'ready', step: 0, score: 0 });
  await expect(page.locator('#best')).toHaveText('1');

  await player.press('up');
  await player.crash();
  await player.press('KeyR');
  expect(await player.phase()).toBe('ready');
  expect(await finishedRuns(player)).toBe(2);
  await player.reload();
  expect(await player.state()).toMatchObject({ phase: 'ready', step: 0 });
});

test('a result outlasts its replay and the menu, is counted once, and still rewinds', async ({
  player,
  page,
}) => {
  const ended = await player.finishRun(SMALL, 1);
  for (const [way, arrival] of [
    ['Watch replay', 'Take over'],
    ['Menu', 'Settings'],
  ]) {
    await player.button(way).tap();
    await player.button(arrival).waitFor();
    await player.button('Back').tap();
    await expect(page.locator('.result')).toContainText('New best!');
    expect(await player.state()).toEqual(ended);
  }
  expect(await finishedRuns(player)).toBe(1);
  await player.button('Rewind').tap();
  await expect.poll(() => player.phase()).toBe('paused');
});

test('Take over goes on from the step shown, paused, as practice', async ({ player, page }) => {
  await player.finishRun(SMALL, 1);
  await player.button('Watch replay').tap();
  await page.getByRole('slider', { name: 'Position' }).fill('3');
  const { snakes } = await player.state();
  await player.button('Take over').tap();
  await player.button('Restart').waitFor();
  expect(await player.state()).toMatchObject({ phase: 'paused', step: 3, snakes });
  await expect(page.locator('#status')).toHaveText('Practice');
  await player.button('Resume').tap();
  await player.crash();
  await expect(page.locator('.result')).toContainText('sets no record');
});

test('each result suggests something else to try', async ({ player, page }) => {
  await player.open(SMALL);
  for (const name of ['Puzzle 1', 'Journey 1', 'Today’s daily', 'Modifiers']) {
    await player.press('KeyR', 'up');
    await player.crash();
    await expect(player.button(`Try next ${name}`)).toBeVisible();
  }
  await player.button('Try next Modifiers').tap();
  await expect(page).toHaveURL(/#\/modes/);
});

test('a notice waits while the board is live', async ({ player, page }) => {
  await player.finishRun(SMALL, 1);
  await expect(page.locator('.notice')).toBeVisible();
  await player.press('Enter', 'up');
  await expect(page.locator('.notice')).toBeHidden();
  await player.press('KeyP');
  await expect(page.locator('.notice')).toBeVisible();
});

test('no button appears under a finger until it stops tapping', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open(SMALL);
  await player.press('up');
  await player.crash();
  const spot = await player.centreOf('Play again');
  await player.press('Enter', 'up');
  await player.until(({ phase }) => phase === 'over');
  for (let tap = 0; tap < 6; tap++) {
    await page.touchscreen.tap(...spot);
    await player.wait(240);
  }
  expect(await player.phase()).toBe('over');
  await player.wait(240);
  await page.touchscreen.tap(...spot);
  expect(await player.phase()).toBe('ready');
});
