import { expect, test } from './support/test.ts';

const title = (page) => page.locator('.page h1');

test('each card tells its progress, and the rarely used are under More', async ({ player, page }) => {
  await player.open('#/daily');
  await player.press('right');
  await player.crash();
  await player.open('#/journey/1');
  await player.eat(1);
  await player.button('Menu').tap();
  await expect(page.locator('.lead-card b')).toHaveText([
    'Puzzles',
    'Journey',
    'Daily',
    'Modes',
    'Duel',
    'Old General',
  ]);
  await expect(player.button('Journey')).toHaveAccessibleDescription('Next: 1. First Bite');
  await expect(player.button('Daily')).toHaveAccessibleDescription('Rush · Crates · Dark · Maze Best 0');
  await expect(player.button('Continue')).toHaveAccessibleDescription('1. First Bite');
  await player.button('More').tap();
  await expect(page.locator('.more button')).toHaveText(['Open a link', 'Backup', 'Install']);
});

test('the menu opens though storage fails', async ({ player, page }) => {
  await page.addInitScript(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
  });
  await player.visit('#/menu');
  await expect(player.button('Journey')).toHaveAccessibleDescription('From river to sky');
  await player.button('Play').tap();
  await player.gameShown();
});

test('the Back arrow adds nothing to the history', async ({ player, page }) => {
  await player.open('#/snake?size=9x9');
  await player.button('Menu').tap();
  for (const path of [['Settings'], ['More', 'Backup'], ['Editor', 'Levels']]) {
    for (const name of path) await player.button(name).tap();
    await expect(title(page)).toContainText(new RegExp(path.at(-1), 'i'));
    if (path[0] === 'More') await page.reload();
    await player.button('Back').tap();
    await expect(title(page)).toHaveText('Papercoil');
  }
  await page.goBack();
  await expect.poll(() => player.state()).toMatchObject({ width: 9, phase: 'ready' });

  // With no menu behind it, a page gives its place to one.
  await player.visit('#/looks');
  await player.button('Back').tap();
  await expect(title(page)).toHaveText('Papercoil');
  await page.goBack();
  await expect(page).toHaveURL(/size=9x9/);
});

test('the Back arrow finds the menu beyond a game that has caught Back', async ({ player, page }) => {
  await player.visit('#/menu');
  await player.button('Old General').tap();
  await page.getByRole('radio', { name: /Sun Shangxiang/ }).check();
  await player.button('Practise in the yard').tap();
  await expect.poll(() => player.state()).toMatchObject({ game: 'brawler', phase: 'playing' });
  await player.press('KeyP');
  await player.button('Heroes and records').tap();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await player.button('Back').tap();
  await expect(title(page)).toHaveText('Papercoil');
  expect(await page.evaluate(() => navigation.canGoBack)).toBe(false);

  await page.reload();
  await player.button('Old General').tap();
  for (const name of [/Sun Shangxiang/, 'Hard'])
    await expect(page.getByRole('radio', { name })).toBeChecked();
});

for (const [options, phase] of [
  ['preset=nibbles', 'ready'],
  ['pilot=on', 'paused'],
]) {
  test(`Back does not start a run with ${options}`, async ({ player, page }) => {
    await player.open('#/snake?size=9x9');
    // An entry that has been visited, and has left no save.
    await page.evaluate((hash) => {
      history.replaceState(history.state, '', hash);
      history.pushState(null, '', '#/snake?size=9x9');
    }, `#/snake?${options}&size=12x12`);
    await page.goBack();
    await expect.poll(() => player.state()).toMatchObject({ width: 12 });
    if (phase === 'paused') await page.locator('.pilot').waitFor({ state: 'attached' });
    await player.wait(1000);
    expect(await player.state()).toMatchObject({ phase, step: 0 });
  });
}

test('Modes leads with the modifiers, returns to a preset’s own speed, and keeps its choices', async ({
  player,
  page,
}) => {
  await player.open();
  await player.button('Menu').tap();
  await player.button('Modes').tap();
  await expect(page.getByRole('checkbox', { name: 'Flip' })).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  const topOf = async (name) => (await page.getByRole('checkbox', { name }).boundingBox()).y;
  expect(await topOf('Poison')).toBe(await topOf('Statue'));
  await page.getByRole('checkbox', { name: 'Wrap' }).check();
  await page.getByRole('radio', { name: 'Nibbles' }).check();
  const speed = page.getByRole('slider', { name: 'Speed' });
  await speed.press('End');
  await page.getByRole('radio', { name: 'Autopilot' }).check();
  await player.button('Back').tap();
  await player.button('Modes').tap();
  await expect(page.getByRole('radio', { name: 'Autopilot' })).toBeChecked();
  await expect(speed).toHaveAttribute('aria-valuetext', 'Lightning · 50 ms');
  for (let stop = 0; stop < 5; stop++) await speed.press('ArrowLeft');
  await expect(speed).toHaveAttribute('aria-valuetext', 'Lively · 140 ms');
  await player.button('Back').tap();
  await player.button('Play').tap();
  await expect.poll(() => player.state()).toMatchObject({ width: 30, stepMs: 140, mods: ['wrap'] });
});

test('a level is named under Continue and in Records, and its Share shares it', async ({ player, page }) => {
  await player.visit('#/editor');
  await page.getByLabel('Name').fill('Gate');
  const link = await player.sharedLink();
  await player.open(link);
  await player.eat(1);
  await player.visit('#/continue');
  await expect(page.getByRole('listitem')).toContainText('Gate');
  await player.button('Resume').tap();
  await player.gameShown();
  await player.press('Space');
  await player.crash();
  await player.button('Share').tap();
  await expect(page.getByRole('dialog')).toContainText('Can you win “Gate”');
  expect(new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash).toBe(link);
  await player.button('Close').tap();
  await player.visit('#/records');
  const sheet = (name) => page.locator('.sheet', { has: page.getByRole('heading', { name, exact: true }) });
  await expect(sheet('Levels').getByRole('listitem')).toContainText('Gate');
  await expect(sheet('Journey')).toContainText('Lotus River0 of 6 won');
  await expect(sheet('Old General')).toContainText('Huang Zhong');
});

test('a shared run says what was played', async ({ player, page }) => {
  await player.finishRun('#/journey/1', 1);
  await player.button('Share').tap();
  await expect(page.getByRole('dialog')).toContainText('in Papercoil (Journey · 1. First Bite)');
});
