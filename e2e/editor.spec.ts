import { inspectorOf } from './support/covering.ts';
import { expect, test } from './support/test.ts';

const HTML_NAME = '<img src=x onerror=alert(1)><b>蛇</b>';
const verdict = (page) => page.locator('.verdict');

/** Opens the editor, and gives the place on screen of each cell of its first board. */
async function openEditor(player) {
  await player.visit('#/editor');
  const { x, y, width } = await player.page.getByRole('application').locator('canvas').boundingBox();
  const cell = width / 10;
  return { cell, at: (column, row) => [x + (column + 0.5) * cell, y + (row + 0.5) * cell] };
}

async function startTest(player) {
  await player.button('Test').tap();
  await player.gameShown();
  return player.state();
}

test('a finger draws in mirror, a sealed corner is explained, and a reload loses nothing', async ({
  player,
  page,
}) => {
  const { cell, at } = await openEditor(player);
  await player.button('Mirror: off').tap();
  await player.swipe(at(1, 0), [0, cell], [-cell, 0]);
  await expect(verdict(page)).toContainText('seal off 2 cells');
  await player.button('Undo').tap();
  await expect(verdict(page)).toContainText('Ready to play');
  await player.button('Redo').tap();
  await page.reload();
  await player.button('Test').tap();
  await expect(page.getByRole('alert')).toContainText('seal off 2 cells');
  await player.button('Close').tap();
  await player.button('Fill').tap();
  await player.button('Start').tap();
  await page.touchscreen.tap(...at(5, 8));
  await player.button('Turn').tap();
  const { walls, snakes } = await startTest(player);
  expect(walls.join(' ')).toBe('0,0 1,0 8,0 9,0 0,1 1,1 8,1 9,1');
  expect([snakes[0].cells[0], snakes[0].heading]).toEqual([[5, 8], 'down']);
});

test('the keyboard draws, a won test sets the stars, and undo outlasts the test', async ({
  player,
  page,
}) => {
  // A new level draws its seed at random.
  await page.addInitScript(
    () => (crypto.getRandomValues = (array) => array.fill(array instanceof Uint32Array ? 1 : 1n)),
  );
  await openEditor(player);
  await page.getByRole('slider', { name: 'Foods to eat' }).press('Home');
  await page.getByRole('application').focus();
  await player.press('Shift+ArrowRight', 'down', 'Space', 'Control+z', 'Control+y', 'r');
  expect((await startTest(player)).walls.join(' ')).toBe('0,0 1,0 1,1');
  await player.eat(1);
  await player.crash();
  const { step } = await player.state();
  // Another level has since been in the editor, in another tab.
  await page.evaluate(() => {
    const [, kept] = JSON.parse(localStorage['papercoil/draft']);
    localStorage['papercoil/draft'] = JSON.stringify([
      'other',
      { at: 1, draft: { ...kept.draft, name: 'Other' } },
    ]);
  });
  await player.button('Edit').tap();
  await expect(page.getByText(`From your best test, of ${step} step`)).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveValue('');
  await player.button('Undo').tap();
  await expect(page.getByText('An estimate')).toBeVisible();
});

test('a friend opens a level, which stores nothing and shows its name as text, then edits a copy', async ({
  player,
  page,
  friend,
}) => {
  const { at } = await openEditor(player);
  await page.mouse.click(...at(7, 2));
  await page.getByLabel('Name').fill(HTML_NAME);
  await page.getByRole('checkbox', { name: 'Wrap' }).check();
  await friend.open(await player.sharedLink());
  await expect(friend.page.locator('#hint')).toContainText(HTML_NAME);
  expect((await friend.state()).walls).toEqual([[7, 2]]);
  expect(await friend.stored()).toEqual([]);
  const inspect = await inspectorOf(friend.page);
  expect(await inspect('a shared level')).toEqual([]);

  await friend.button('Edit a copy').click();
  await expect(friend.page.getByLabel('Name')).toHaveValue(HTML_NAME);
  await expect(friend.page.getByRole('checkbox', { name: 'Wrap' })).toBeChecked();
  await friend.button('Levels').click();
  await expect(friend.page.getByRole('heading', { level: 2 })).toHaveText(HTML_NAME);
  await expect(friend.page.locator('img[src=x]')).toHaveCount(0);
});

test('a level is deleted only after asking, and a backup brings it back', async ({ player, page }) => {
  await openEditor(player);
  await page.getByLabel('Name').fill('Moon gate');
  await player.visit('#/backup');
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Export').tap()]);
  await player.visit('#/editor/levels');
  await player.button('Delete').tap();
  await player.button('Cancel').tap();
  await player.button('Delete').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).tap();
  await expect(page.getByRole('article')).toHaveCount(0);

  await player.visit('#/backup');
  await page.getByLabel('Import').setInputFiles(await download.path());
  await page.waitForURL(/records/);
  await player.visit('#/editor/levels');
  await expect(page.getByRole('article', { name: 'Moon gate' })).toBeVisible();
});

test('a finger that scrolls moves no slider, and one that slides or taps does', async ({ player, page }) => {
  await openEditor(player);
  await player.button('Rules').tap();
  const rows = page.getByRole('slider', { name: 'Rows' });
  const along = async (share) => {
    const { x, y, width, height } = await rows.boundingBox();
    return [x + width * share, y + height / 2];
  };
  await page.touchscreen.tap(...(await along(0.5)));
  await expect(rows).toHaveValue(/^3[45]$/);
  await player.swipe(await along(0.5), [200, 10]);
  await expect(rows).toHaveValue('64');

  const [x, y] = await along(0.2);
  await player.swipe([x, y], [8, 90], [60, 30]);
  await expect.poll(async () => (await along(0.2))[1]).toBeGreaterThan(y + 50);
  await expect(rows).toHaveValue('64');
});

test('two fingers move a zoomed board, and draw nothing', async ({ player, page }) => {
  const [x, y] = (await openEditor(player)).at(6, 6);
  await player.button('Zoom').tap();
  await player.touch('touchStart', [x, y]);
  await player.touch('touchStart', [x, y], [x + 60, y]);
  for (const by of [25, 50, 75, 100]) await player.touch('touchMove', [x - by, y], [x + 60 - by, y]);
  await player.touch('touchEnd');
  await expect(page.locator('.easel')).toHaveJSProperty('scrollLeft', 100);
  for (const name of ['Clear', 'Undo', 'Redo']) await expect(player.button(name)).toBeDisabled();
});

test('typing inside a full name keeps its end', async ({ player, page }) => {
  const full = `${'a'.repeat(39)}z`;
  await openEditor(player);
  await page.getByLabel('Name').fill(full);
  await player.press('Home', 'right', 'X', 'Delete', 'Y');
  await expect(page.getByLabel('Name')).toHaveValue(`aY${full.slice(2)}`);
});

test("a copy of one's own level, by its link or by Duplicate, is another level", async ({ player, page }) => {
  const { at } = await openEditor(player);
  await page.touchscreen.tap(...at(7, 2));
  await page.getByLabel('Name').fill('Gate');
  await player.open(await player.sharedLink());
  await player.button('Edit a copy').tap();
  await player.button('Clear').tap();
  await player.button('Levels').tap();
  await page.getByRole('article', { name: 'Gate', exact: true }).getByText('Duplicate').tap();
  await expect(page.getByLabel('Name')).toHaveValue('Gate (3)');
  await expect(player.button('Clear')).toBeEnabled();

  await player.button('Levels').tap();
  await expect(page.getByRole('article')).toHaveCount(3);
  await page.getByRole('article', { name: 'Gate (2)' }).getByText('Edit').tap();
  await page.reload();
  await player.button('Undo').tap();
  expect((await startTest(player)).walls).toEqual([[7, 2]]);
});

test('two tabs draw on one level in turn', async ({ player, page, context }) => {
  const { at } = await openEditor(player);
  await page.touchscreen.tap(...at(1, 1));
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Name').fill('Gate');
  await expect(page.getByLabel('Name')).toHaveValue('Gate');
  await page.touchscreen.tap(...at(2, 1));
  await other.getByRole('button', { name: 'Levels' }).tap();
  await expect(other.getByRole('heading', { level: 2 })).toHaveText(['Gate']);
  expect((await startTest(player)).walls.join(' ')).toBe('1,1 2,1');
});

test('a test whose link names no level comes back to the level that is like it', async ({ player, page }) => {
  await openEditor(player);
  await page.getByLabel('Name').fill('Gate');
  await startTest(player);
  const link = new URL(page.url()).hash.split('?')[0];
  await player.visit('#/editor/levels');
  await player.button('Duplicate').tap();
  await expect(page.getByLabel('Name')).toHaveValue('Gate (2)');
  await player.open(link);
  await player.press('up');
  await player.crash();
  await player.button('Edit').tap();
  await expect(page.getByLabel('Name')).toHaveValue('Gate');
});
