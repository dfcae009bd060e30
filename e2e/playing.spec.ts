import { expect, test } from './support/test.ts';

test('the bare URL opens Classic, ready, with a hint the first time only', async ({ player, page }) => {
  await player.open();
  expect(await player.state()).toMatchObject({
    game: 'snake',
    phase: 'ready',
    width: 16,
    height: 18,
    step: 0,
  });
  await expect(page.getByText('Swipe anywhere to start')).toBeVisible();
  await player.press('up');
  await player.crash();
  await player.button('Play again').tap();
  expect(await player.phase()).toBe('ready');
  await expect(page.getByText('Swipe anywhere to start')).toBeHidden();
});

test('the result names the cause, and stays up for half a second under any keys', async ({
  player,
  page,
}) => {
  await player.open('#/snake?size=8x8&step=50&foods=3');
  await player.press('up');
  const crashed = await player.until(({ phase }) => phase === 'over');
  await player.wait(450);
  await player.press('Space', 'Enter', 'left');
  await expect(page.getByText('You ran into the edge.', { exact: true })).toBeVisible();
  expect(await player.state()).toEqual(crashed);

  await player.wait(50);
  await player.press('Enter');
  const again = await player.state();
  expect(again).toMatchObject({ phase: 'ready', width: 8, height: 8, stepMs: 50, step: 0 });
  expect(again.foods).toHaveLength(3);
});

test('each setup keeps its own best', async ({ player, page }) => {
  await player.open('#/snake?size=8x8&step=50&seed=1');
  await player.eat(2);
  await player.crash();
  const { score } = await player.state();
  await expect(page.getByText('New best!')).toBeVisible();
  await player.visit('#/snake?size=8x9&step=50');
  await expect(page.locator('#best')).toHaveText('0');
  await player.open('#/snake?size=8x8&step=50&seed=2');
  await expect(page.locator('#best')).toHaveText(String(score));
});

for (const key of ['Space', 'KeyP', 'KeyC', 'Escape']) {
  test(`${key} pauses and resumes`, async ({ player }) => {
    await player.open();
    await player.press('right', key);
    expect(await player.phase()).toBe('paused');
    await player.press(key);
    await player.wait(1550);
    expect(await player.phase()).toBe('playing');
  });
}

test('the menu pauses the run, and Play comes back to it', async ({ player }) => {
  await player.open();
  await player.press('right');
  await player.headings(2);
  await player.button('Menu').tap();
  await expect.poll(() => player.state()).toBeNull();
  await player.button('Play').tap();
  expect(await player.state()).toMatchObject({ phase: 'paused', step: 2 });
});

test('Modes starts the chosen game, which the bare URL then opens without starting it', async ({
  player,
  page,
}) => {
  await player.visit('#/menu');
  await player.button('Modes').tap();
  await page.getByRole('radio', { name: 'Nibbles' }).check();
  await page.getByRole('radio', { name: /Small/ }).check();
  await page.getByRole('checkbox', { name: /^Portal/ }).check();
  await player.button('Start').tap();
  await player.gameShown();
  const chosen = await player.state();
  expect(chosen).toMatchObject({ phase: 'playing', width: 10, height: 12, stepMs: 140 });
  expect(chosen.foods).toHaveLength(2);
  await player.crash();
  await player.open();
  expect(await player.state()).toMatchObject({ phase: 'ready', width: 10, stepMs: 140 });
});

test('a crash in Beads goes straight to a fresh paused game', async ({ player, page }) => {
  await player.open('#/snake?preset=beads&step=50');
  expect(await player.phase()).toBe('paused');
  await player.press('up');
  await player.until(({ step }) => step > 0);
  await player.until(({ step }) => step === 0);
  await player.press('up');
  expect(await player.phase()).toBe('paused');
  await expect(page.getByText(/Last score/)).toBeVisible();
});

for (const [hash, cause] of [
  ['#/snake?size=3x3', 'size must be from 5x5'],
  ['#/snake?mods=<b>warp</b>x', 'mods cannot be “<b>warp</b>x”'],
  ['#/nowhere', 'called “nowhere”'],
]) {
  test(`${hash} says what is wrong, and offers a way to play on`, async ({ player, page }) => {
    await player.visit(hash);
    await expect(page.getByRole('alert')).toContainText(cause);
    await player.button('Play Snake').tap();
    await player.gameShown();
    expect(await player.phase()).toBe('ready');
  });
}

test('a console bot plays through the page API, and sets no record', async ({ player, page, faults }) => {
  await player.open('#/snake?size=6x6&step=20&seed=3');
  await page.evaluate(() => {
    const stop = papercoil.on('step', () => {
      stop();
      throw new Error('a clumsy listener');
    });
    papercoil.on('step', ({ snakes: [{ cells }] }) => {
      const [x, y] = cells[0];
      const alongRow = y % 2 ? (x < 5 ? 'right' : 'up') : x > 1 || y === 0 ? 'left' : 'up';
      papercoil.steer(x === 0 ? (y < 5 ? 'down' : 'right') : alongRow);
    });
    papercoil.steer('right');
  });
  await player.wait(9000);
  expect(await player.state()).toMatchObject({ phase: 'over', end: 'won', score: 33, foods: [] });
  await expect(page.getByText('You filled the whole board.', { exact: true })).toBeVisible();
  await expect(page.locator('#best')).toHaveText('0');
  expect(faults.splice(0)).toEqual(['a clumsy listener']);
});
