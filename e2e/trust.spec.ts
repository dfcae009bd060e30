/** Games and records across launches and tabs, through the real screens. */
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const CAMPAIGN = '#/brawler?stage=1&hero=sun&difficulty=normal&seed=1';
const QUICK_RUN = '#/snake?size=8x8&step=50&seed=1';

async function fight(player, ms) {
  await player.page.keyboard.down('KeyD');
  await player.wait(ms);
  await player.page.keyboard.up('KeyD');
  await player.press('KeyP');
  await player.stored();
  return player.state();
}

test('a fight is as it was left: at launch, from Continue, and in an older tab', async ({
  player,
  context,
}) => {
  await player.open(CAMPAIGN);
  const early = await fight(player, 500);
  const other = new Player(await context.newPage(), player.url);
  await other.open();
  expect(await other.state()).toEqual(early);
  await other.button('Resume').tap();
  const late = await fight(other, 1500);

  await player.button('Resume').tap();
  await expect.poll(() => player.state()).toEqual(late);
  await player.visit('#/continue');
  await expect(player.page.getByRole('listitem')).toHaveCount(1);
  await player.button('Resume').tap();
  await expect.poll(() => player.state()).toEqual(late);
});

test('Back or a reload after Drop starts no campaign, and Old General alone protects the storage', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await player.open(CAMPAIGN);
  await fight(player, 100);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await player.visit('#/continue');
  await player.button('Drop').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Drop' }).tap();
  await page.getByText('Nothing is waiting').waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Old General' }).waitFor();
  await page.reload();
  await player.visit('#/continue');
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
});

test('a duel is saved in mid-round, and an older tab does not revive it once it is over', async ({
  player,
  context,
}) => {
  await player.open('#/duel?seats=medium,easy&rules=feast&size=12x12&step=50&seed=1');
  const { step } = await player.until((state) => state.step >= 30);
  await player.stored();
  const other = new Player(await context.newPage(), player.url);
  await other.visit();
  await other.button('Resume').waitFor();
  expect((step - (await other.state()).step) * 50).toBeLessThanOrEqual(1000);

  await player.visit('#/continue');
  await player.button('Drop').tap();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Drop' }).tap();
  await player.page.getByText('Nothing is waiting').waitFor();
  await other.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => other.state()).toMatchObject({ step: 0, phase: 'paused' });
  expect((await other.stored()).filter(([[table]]) => table === 'game')).toEqual([]);
});

test('a new player’s choice opens at the next launch, even with no move made', async ({ player, page }) => {
  await player.visit('#/modes');
  await page.getByText('Large').tap();
  await player.button('Start').tap();
  await player.gameShown();
  await player.stored();
  await player.open();
  expect(await player.state()).toMatchObject({ width: 22, height: 26, phase: 'ready' });
});

test('a run played by hand stays so after a relaunch, though its link names the autopilot', async ({
  player,
  page,
}) => {
  await player.open('#/snake?size=12x12&pilot=on&seed=1');
  await player.button('Take over').waitFor();
  await player.until(({ step }) => step > 0);
  await expect(page.locator('#status')).toHaveText('Practice');
  await player.button('Take over').tap();
  await player.crash();
  await player.button('Play again').tap();
  await player.press('up');
  await player.headings(2);
  await player.open();
  await player.button('Resume').tap();
  await player.crash();
  await expect(page.getByText('You ran into the edge.').first()).toBeVisible();
  await expect(page.getByText('A bot steered')).toBeHidden();
});

test('another tab’s best and language arrive at once', async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.url);
  await other.open(QUICK_RUN);
  const { score } = await player.finishRun(QUICK_RUN, 3);
  await expect(other.page.locator('#best')).toHaveText(String(score));
  await player.visit('#/settings');
  await player.page.locator('[lang=zh]').tap();
  await expect(other.page.locator('#best-label')).toHaveText('最高');
});

test('with storage full, a finished run can still be exported', async ({ player, page }) => {
  await player.finishRun(QUICK_RUN, 1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await player.button('Play again').tap();
  await player.press('up');
  await player.crash();
  await player.visit('#/records');
  await expect(page.getByRole('definition').first()).toHaveText('2');
  await player.visit('#/backup');
  const download = page.waitForEvent('download');
  await player.button('Export').tap();
  expect((await download).suggestedFilename()).toContain('papercoil');
});
