import { awaitSeal, giveSeals, solutionOf } from './support/puzzles.ts';
import { expect, test } from './support/test.ts';

const tile = (page, number) => page.getByRole('button', { name: new RegExp(`^${number}\\. .*, `) });

test('a fifth seal opens a pack, and the list comes back to where the player is', async ({
  player,
  page,
}) => {
  await giveSeals(player, (number) => number <= 14);
  await page.reload();
  await expect(page.getByText('Opens with 5 seals in Cliffs. You have 4.')).toBeAttached();
  await tile(page, 15).tap();
  await player.gameShown();
  await player.stored();
  await player.press(...(await solutionOf(15)));
  await awaitSeal(player);
  await player.wait(1500);
  await page
    .getByRole('dialog', { name: 'New pack: Market' })
    .getByRole('button', { name: 'Go there' })
    .tap();
  await expect(page.locator('#status')).toContainText('21.');
  await player.wait(1000);
  await player.press((await solutionOf(21))[0]);
  await player.stored();

  await player.button('All puzzles').tap();
  await expect(tile(page, 21)).toHaveAccessibleName(/Unfinished$/);
  await expect(tile(page, 21)).toBeInViewport({ ratio: 1 });
  await player.press('ArrowUp', 'ArrowLeft');
  await expect(tile(page, 15)).toBeFocused();
  await expect(tile(page, 15)).toHaveAccessibleName(/Gold seal$/);
  await player.button('Back').tap();
  await expect(player.button('Puzzles')).toHaveAccessibleDescription(/^Next: 21\. .* 15 of 80 seals$/);
});

test('the calendar opens a day’s puzzle, and shows its seal and its own streak', async ({ player, page }) => {
  await player.visit('#/daily/calendar');
  await player.button('1 March 2027. Not played').tap();
  await player.button('Solve its puzzle').tap();
  await player.gameShown();
  await player.press(...(await solutionOf('2027-03-01')));
  await awaitSeal(player);
  await player.visit('#/daily/calendar');
  await expect(
    page.getByRole('button', { name: /^1 March 2027\. Not played\. Puzzle solved on the day/ }),
  ).toBeVisible();
  await expect(page.locator('.figures .lead dd')).toHaveText(['0', '1']);
});

test('a scene gives way to high contrast, and leaves with its puzzle', async ({ player, page }) => {
  await player.open('#/puzzle/11');
  await expect(page.locator('.ground')).toBeVisible();
  await page.emulateMedia({ contrast: 'more' });
  await expect(page.locator('.ground, .backdrop')).toHaveCount(0);
  await expect(page.locator('#board')).toHaveCSS('border-bottom-width', '0px');
  await page.emulateMedia({ contrast: 'no-preference' });
  await player.visit('#/snake');
  await expect(page.locator('.staged')).toHaveCount(0);
  await expect(page.locator('#board')).toHaveCSS('border-bottom-width', '6px');
});
