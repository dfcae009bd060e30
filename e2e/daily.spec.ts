import { expect, test } from './support/test.ts';

test.use({ timezoneId: 'America/New_York' });

const streak = (page) => page.locator('.figures div', { hasText: 'Streak' }).locator('dd');

async function finish(player) {
  await player.press('up');
  await player.crash();
  await player.button('Calendar').waitFor();
  await player.stored();
}

test('a run counts for the day it began, across midnight and a reload', async ({ player, page }) => {
  await page.clock.setSystemTime('2027-01-04T23:59:00-05:00');
  await player.open('#/daily');
  await expect(page).toHaveURL(/#\/daily\/2027-01-04$/);
  const board = await player.state();
  await player.press('right');
  await player.headings(1);
  await player.setHidden(true);
  await player.stored();
  await page.clock.setSystemTime('2027-01-05T08:00:00-05:00');
  await player.reload();
  await player.button('Resume').tap();
  await player.until(({ phase }) => phase === 'playing');
  await finish(player);
  await expect(streak(page)).toHaveText('1');
  await player.button('Share').tap();
  await expect(page.getByRole('dialog')).toContainText(
    /4 January 2027 \(Statue · Shield · Maze\): I scored \d+\. Streak: 1 day\.\s+Bronze at \d+/,
  );
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/watch\//);
  await player.button('Close').tap();
  await player.button('Play again').tap();
  await expect(page).toHaveURL(/#\/daily\/2027-01-05$/);
  await expect(page.locator('#hint')).toContainText('5 Jan');
  await expect(page.locator('#status')).toHaveText('Medals at 33, 76, 129');
  await player.open('#/daily/2027-01-04');
  expect(await player.state()).toEqual(board);

  await player.visit('#/daily/calendar');
  await page.getByRole('button', { name: /^4 January 2027.*on the day/ }).tap();
  await player.button('Watch best').tap();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('the streak holds over a day of 25 hours, and a past day adds nothing', async ({ player, page }) => {
  await page.clock.setSystemTime('2027-11-07T00:10:00-04:00');
  await player.open('#/daily');
  await finish(player);
  for (const [time, date] of [
    ['2027-11-07T23:50:00-05:00', '2027-11-07'],
    ['2027-11-08T00:10:00-05:00', '2027-11-08'],
  ]) {
    await page.clock.setSystemTime(time);
    await player.open('#/daily');
    expect(page.url()).toContain(date);
  }
  await finish(player);
  await expect(streak(page)).toHaveText('2');

  await player.button('Calendar').tap();
  await player.button('Previous month').tap();
  await expect(player.button('31 October 2027. Not played')).toBeEnabled();
  await player.button('Next month').press('Enter');
  await expect(player.button('Previous month')).toBeFocused();
  await expect(player.button('9 November 2027. Not played')).toBeDisabled();
  await player.button('6 November 2027. Not played').tap();
  await player.button('Play this day').tap();
  await player.gameShown();
  await finish(player);
  await expect(page.getByText('adds nothing to your streak')).toBeVisible();
  await expect(streak(page)).toHaveText('2');
});

test('a date that cannot be played is refused with its cause', async ({ player, page }) => {
  const causes = { '2027-03-09': 'is in the future', '2027-02-30': 'no such date', soon: 'is not a date' };
  for (const [date, cause] of Object.entries(causes)) {
    await player.visit(`#/daily/${date}`);
    await expect(page.getByText(cause)).toBeVisible();
  }
});
