import { MODIFIER_NAMES } from '../src/games/snake/rules/modifiers.ts';
import { expect, test } from './support/test.ts';

const FULLEST_MIX = MODIFIER_NAMES.filter(
  (name) => !['portal', 'crates', 'tally', 'dice', 'peaceful'].includes(name),
);

for (const mods of [FULLEST_MIX, ['portal', 'crates', 'arrows']]) {
  test(`a mix of ${mods.length} resumes, rewinds, replays and can be raced`, async ({ player, friend }) => {
    await player.open(`#/snake?size=12x12&step=500&foods=3&maze=pillars&seed=2&mods=${mods.join()}`);
    await player.press('right');
    await player.headings(2);
    const before = { ...(await player.state()), phase: 'paused' };
    await player.reload();
    expect(await player.state()).toEqual(before);

    await player.press('up');
    await player.crash();
    await player.button('Rewind').tap();
    await player.button('Resume').tap();
    await player.crash();
    await friend.open(await player.sharedLink());
    expect(await friend.until(({ phase }) => phase === 'over')).toEqual(await player.state());
    await friend.button('Race this run').tap();
    await expect.poll(() => friend.phase()).toBe('ready');
  });
}

test('a modifier is explained the first time only', async ({ player, page }) => {
  await player.open('#/snake?mods=keys');
  await expect(page.getByText('Fetch the key')).toBeVisible();
  await player.press('up');
  await player.open('#/snake?mods=keys,wrap');
  await expect(page.getByText('Leave by one edge')).toBeVisible();
  await expect(page.getByText('Fetch the key')).toBeHidden();
});

test('Modes explains a clash, a link with one is refused, and Surprise me starts a mix', async ({
  player,
  page,
}) => {
  await player.visit('#/snake?mods=crates,keys');
  await expect(page.getByRole('alert')).toContainText('keys and crates cannot be played together');
  await player.visit('#/modes');
  for (const name of ['Keys', 'Crates']) await page.getByRole('checkbox', { name }).check();
  await expect(page.getByRole('checkbox', { name: 'Keys' })).not.toBeChecked();
  await expect(page.getByText('Keys and Crates do not mix')).toBeVisible();
  await player.button('Surprise me').tap();
  await expect(page).toHaveURL(/mods=\w+,\w+/);
});

test('a crash into a chest says that it was locked', async ({ player, page }) => {
  await player.open('#/snake?mods=keys&seed=1&step=50');
  const { items, snakes } = await player.state();
  const [column, row] = items.find(({ kind }) => kind === 'chest').cell;
  await player.press('right');
  await player.until((state) => state.snakes[0].cells[0][0] === column);
  await player.press(row < snakes[0].cells[0][1] ? 'up' : 'down');
  await player.crash();
  await expect(page.locator('.result')).toContainText('The chest was still locked.');
});

test('in Modes only the pictures on screen move, and none while hidden or with reduced motion', async ({
  player,
  page,
}) => {
  const demoOf = (name) => page.locator('.option', { hasText: name }).locator('.demo');
  const moves = async () => {
    const picture = () => demoOf('Wrap').evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await player.wait(300);
    return before !== (await picture());
  };
  await page.setViewportSize({ width: 320, height: 400 });
  await player.visit('#/modes');
  await expect.poll(() => player.wait(240).then(() => demoOf('Wrap').count())).toBe(1);
  expect([await moves(), await demoOf('Mines').count()]).toEqual([true, 0]);
  await player.setHidden(true);
  expect(await moves()).toBe(false);
  await player.setHidden(false);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => player.wait(240).then(() => page.locator('.demo').count())).toBe(0);
});
