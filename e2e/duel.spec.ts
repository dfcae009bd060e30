import { expect, test } from './support/test.ts';

const inPlay = (player) => player.until(({ phase }) => phase === 'playing');
async function headingsNext(player) {
  await player.headings(1);
  return (await player.state()).snakes.map(({ heading }) => heading);
}

test('two people swipe at once, each in their own half, as seen on the glass', async ({ player }) => {
  await player.open('#/duel?seats=human,human');
  await inPlay(player);
  const fingersAt = (px) => [
    [100 + px, 650],
    [290 - px, 250],
  ];
  await player.touch('touchStart', ...fingersAt(0));
  for (const px of [10, 20, 30]) await player.touch('touchMove', ...fingersAt(px));
  await player.touch('touchEnd');
  expect(await headingsNext(player)).toEqual(['right', 'left']);
  expect(await player.state()).toMatchObject({
    game: 'duel',
    foods: [],
    snakes: [{ cells: { length: 2 } }, {}],
  });
});

test('WASD and the arrows each have a seat; rounds are scored, survive a reload, and end in a rematch', async ({
  player,
  page,
}) => {
  await player.open('#/duel?seats=human,human&size=5x9&step=200');
  for (let round = 1; round <= 6; round++) {
    await inPlay(player);
    await player.press('KeyD', 'ArrowRight');
    expect(await player.until(({ phase }) => phase === 'over')).toMatchObject({ wins: [round, 0] });
    if (round !== 2) continue;
    await expect(page.getByRole('heading', { name: 'Round to: Player 1' })).toBeVisible();
    await player.reload();
    expect(await player.state()).toMatchObject({ phase: 'paused', wins: [2, 0] });
    await player.button('Resume').tap();
  }
  await expect(page.getByRole('heading', { name: 'Winner: Player 1' })).toBeVisible();
  // The card is deaf at first, to thumbs that are still steering.
  await player.wait(1000);
  await player.button('Play again').tap();
  expect(await player.state()).toMatchObject({ phase: 'ready', wins: [0, 0] });
  await player.visit('#/records');
  await expect(page.getByRole('listitem').filter({ hasText: 'Winner: Player 1' })).toContainText(
    'Player 1: 6',
  );
});

test('a bot in a worker outlives a lone human, who has both sets of keys', async ({ player, page }) => {
  await player.visit('#/duels');
  await page.getByRole('group', { name: 'Snake 2' }).getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('radio', { name: 'Feast' }).check();
  await Promise.all([page.waitForEvent('worker'), player.button('Start').tap()]);
  await player.gameShown();
  await inPlay(player);
  await player.press('ArrowLeft', 'KeyS');
  expect(await player.headings(2)).toEqual(['left', 'down']);
  expect(await player.until(({ phase }) => phase === 'over')).toMatchObject({ wins: [0, 1] });
});

test('Pause and Resume answer a tap while another finger rests, and turns made between are dropped', async ({
  player,
}) => {
  await player.open('#/duel?seats=human,human');
  await inPlay(player);
  const resting = [100, 600];
  await player.touch('touchStart', resting);
  await player.tapBeside(resting, 'Pause');
  await expect.poll(() => player.phase()).toBe('paused');
  await player.press('KeyD');
  await player.tapBeside(resting, 'Resume');
  expect(await headingsNext(player)).toEqual(['up', 'down']);
});

test('a round with only bots left can be skipped to its end', async ({ player, page }) => {
  await player.open('#/duel?seats=human,hard,hard&seed=1');
  await inPlay(player);
  await player.press('left');
  await player.until(({ snakes }) => !snakes[0].alive);
  await player.headings(5);
  await player.button('Skip round').tap();
  await expect(page.getByRole('heading', { name: /Round to: Hard bot [12]|Nobody takes it/ })).toBeVisible();
});

test('bots that fail to load pause the duel, and say so', async ({ player, page, context }) => {
  await context.route('**/bot-worker*', (request) => request.abort());
  await player.open('#/duel');
  await expect(page.getByRole('alert')).toContainText('The bots did not load');
  await player.button('Resume').tap();
  await player.headings(1);
});

test('a link with one seat says what is wrong', async ({ player, page }) => {
  await player.visit('#/duel?seats=human');
  await expect(page.getByRole('alert')).toContainText('from 2 to 4');
});
