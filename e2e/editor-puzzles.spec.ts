import { writeCode } from '../src/shell/links/code.ts';
import { awaitSeal } from './support/puzzles.ts';
import { expect, test } from './support/test.ts';

test('a puzzle is drawn, checked and tested, and a friend solves it and edits a copy', async ({
  player,
  page,
  friend,
}) => {
  /** The search begins after a rest on the page's clock, which counts only once the editor has opened. */
  const expectAnswer = (words, who = player) =>
    expect
      .poll(async () => (await who.wait(200), who.page.locator('.verdict').textContent()))
      .toContain(words);
  async function pick(piece) {
    await player.button('Items').tap();
    await page.getByRole('dialog').getByRole('button', { name: piece }).tap();
  }
  await player.visit('#/editor');
  await player.button('Make a puzzle').tap();
  await expectAnswer('Nothing to win');
  const { x, y, width } = await page.getByRole('application').locator('canvas').boundingBox();
  const cell = width / 7;
  const at = (column, row) => [x + (column + 0.5) * cell, y + (row + 0.5) * cell];
  await page.touchscreen.tap(...at(5, 3));
  await expectAnswer('Solvable in 2');
  await pick('Gate');
  await page.touchscreen.tap(...at(6, 0));
  await expectAnswer('Solvable in 6');
  await player.button('Wall').tap();
  await player.swipe(at(5, 0), [0, cell], [cell, 0]);
  await expectAnswer('No solution');
  // Chromium may take a tap so soon after a swipe as the end of its fling.
  await player.button('Test').click();
  await expect(page.getByRole('alert')).toContainText('no solution');
  await player.button('Close').click();
  await player.button('Undo').tap();
  await pick('Thorns');
  await page.touchscreen.tap(...at(2, 6));
  await expectAnswer('falling onto thorns');
  await page.getByRole('radio', { name: 'Level' }).check();
  await page.reload();
  await player.button('Undo').tap();
  await player.button('Undo').tap();
  await expectAnswer('Solvable in 6');
  await page.getByLabel('Name').fill('Corner');

  await player.button('Test').tap();
  await player.gameShown();
  await player.press('right');
  expect(await player.state()).toMatchObject({ game: 'puzzle', par: 6, step: 1 });
  await player.button('Edit').tap();
  await expectAnswer('Solvable in 6');

  await friend.open(await player.sharedLink());
  expect(await friend.stored()).toEqual([]);
  await friend.press('right', 'right', 'right', 'up', 'up', 'up');
  await awaitSeal(friend);
  await friend.visit('#/records');
  await expect(friend.page.getByRole('listitem').filter({ hasText: 'Corner' })).toContainText(
    '6 moves, par 6',
  );
  await friend.page.getByRole('button', { name: 'Play again' }).click();
  await friend.button('Edit a copy').click();
  await expect(friend.page.getByLabel('Name')).toHaveValue('Corner');
  await expectAnswer('Solvable in 6', friend);
});

test('a link’s puzzle that has no solution is refused, and stores nothing', async ({ player, page }) => {
  // Guarded on every side.
  const food = { kind: 'food', cell: 12, serving: 0, guards: [0, 1, 2, 3] };
  const head = [
    'l',
    [5, 5, 130, 1, 1, 1, 0, 0],
    [[1, 1, 2]],
    [],
    ['placed'],
    ['x', [3, 3], ['placed', 'shield'], [food]],
    [],
  ];
  const code = await writeCode(new TextEncoder().encode(`${JSON.stringify(head)}\n\0\0\0\0`));
  await player.visit(`#/level/${code}`);
  await expect(page.getByText('This puzzle has no solution.').first()).toBeVisible();
  await player.visit('#/editor/levels');
  await expect(page.getByText('Levels are kept here')).toBeVisible();
  expect(await player.stored()).toEqual([]);
});
