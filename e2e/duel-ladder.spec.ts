import { expect, test } from './support/test.ts';

const inPlay = (player) => player.until(({ phase }) => phase === 'playing');
const atEnd = (player) => player.until(({ phase }) => phase === 'over');
const heads = ({ snakes }) => snakes.map(({ cells }) => cells[0]);

test('a round is watched again, the duel waits behind it, and a friend sees the same end', async ({
  player,
  page,
  friend,
}) => {
  await player.open('#/duel?seats=human,human&size=5x9&step=200');
  await inPlay(player);
  await player.press('KeyD', 'ArrowRight');
  const end = await atEnd(player);
  await player.press('KeyP');
  const link = await player.sharedLink();

  await player.button('Watch replay').tap();
  await page.locator('.watch').waitFor();
  expect(heads(await atEnd(player))).toEqual(heads(end));
  await player.button('Back').tap();
  await player.button('Resume').waitFor();
  expect(await player.state()).toMatchObject({ phase: 'paused', wins: [1, 0] });

  await friend.open(link);
  expect(heads(await atEnd(friend))).toEqual(heads(end));
  await expect(friend.page.getByText('Round to: Player 1').first()).toBeVisible();
});

test('a duel with a maze and a modifier outlasts a reload, and goes to another device in a backup', async ({
  player,
  friend,
}) => {
  const link = '#/duel?seats=human,human&rules=feast&size=14x16&step=200&maze=pillars&mods=wrap';
  await player.open(link);
  await player.until(({ step }) => step >= 2);
  await player.press('KeyP');
  const { step, walls, snakes, foods } = await player.state();
  const paused = { phase: 'paused', mods: ['wrap'], step, walls, snakes, foods };
  expect(walls).not.toEqual([]);
  await player.stored();
  await player.reload();
  expect(await player.state()).toMatchObject(paused);

  await carryBackup(player, friend);
  await friend.open();
  expect(await friend.state()).toMatchObject(paused);
});

async function carryBackup(from, to) {
  await Promise.all([from.visit('#/backup'), to.visit('#/backup')]);
  const [file] = await Promise.all([from.page.waitForEvent('download'), from.button('Export').click()]);
  await to.page.getByLabel('Import').setInputFiles(await file.path());
  await to.page.waitForURL(/records/);
}

test('a duel or a rival that cannot be played is refused with the cause', async ({ player, page }) => {
  for (const [link, cause] of [
    ['#/duel?seats=human,easy,easy&maze=pinwheel', 'not the same in both mirrors'],
    ['#/duel?mods=walls', 'it needs food'],
    ['#/ladder/3', 'Beat Whirl first.'],
    ['#/ladder/9', 'The rivals go from 1 to 8'],
  ]) {
    await player.visit(link);
    await expect(page.getByText(cause)).toBeVisible();
  }
});
