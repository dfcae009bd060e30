/** The choices and results between Old General's fights. */
import { NO_INPUT } from '../src/games/brawler/rules/input.ts';
import { isLost, isWon, joinFight } from './support/brawls.ts';
import { inspectorOf } from './support/covering.ts';
import { expect, test } from './support/test.ts';

// Software WebGL is slow to fill pixels, and these tests look at none.
test.use({ deviceScaleFactor: 0.25 });

test.describe('in Survival', () => {
  const isOffering = ({ survival }) => survival.offer.length > 0;
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

  test('mashing takes no boon, and a touch, the keys or a gamepad takes the one picked', async ({
    player,
    page,
  }) => {
    const choose = {
      async touch() {
        await page.getByRole('radio').nth(1).tap();
        await player.button('Take it').tap();
      },
      keys: () => player.press('KeyD', 'right', 'Enter'),
      gamepad: () => player.padPress(15, 15, 0),
    };
    for (const [seed, device] of Object.keys(choose).entries()) {
      await joinFight(player, `stage=survival&seed=${seed}`, isOffering);
      for (let mashes = 0; mashes < 4; mashes++) {
        await player.press('KeyD', 'KeyJ', 'Space');
        await player.wait(240);
      }
      await player.wait(720);
      const { offer, boons } = await player.state();
      expect(boons).toEqual([]);
      await choose[device]();
      await player.wait(1200);
      expect(await player.state(), device).toMatchObject({ wave: 2, boons: [offer[1]], offer: [] });
    }
    await expect(page.locator('.wave')).toHaveText('Wave 2');
  });

  test('the offer and the defeat fit every screen, and a game with a friend has a record of its own', async ({
    player,
    page,
  }) => {
    const inspect = await inspectorOf(page);
    const resume = async () => {
      if ((await player.phase()) === 'paused') await player.press('KeyP');
      await page.locator('.boon-offer').waitFor();
    };
    await joinFight(player, 'stage=survival&partner=bot&seed=1', isOffering);
    expect(await inspect('an offer', resume)).toEqual([]);

    await joinFight(player, 'stage=survival&partner=human&difficulty=hard&seed=1', isLost, () => ({
      ...NO_INPUT,
      boon: 0,
    }));
    const { wave } = await player.until(({ end }) => end);
    await player.wait(1000);
    await expect(page.locator('.end .lead')).toHaveText(`Wave New best!${wave}`);
    expect(await inspect('a defeat')).toEqual([]);
    await player.button('Heroes and records').tap();
    await expect(page.getByRole('table', { name: 'Survival · With a friend' })).toContainText(
      `HardWave ${wave}`,
    );
    await expect(page.getByRole('table', { name: 'Survival · Alone' })).toHaveCount(0);
  });
});

test('a cleared stage leaves its grade in the records, and opens the next on the title page', async ({
  player,
  page,
}) => {
  await joinFight(player, 'stage=1&difficulty=easy&seed=1', isWon);
  await player.until(({ end }) => end);
  await player.wait(1000);
  await player.button('Heroes and records').tap();
  await expect(page.locator('.honours').getByRole('img', { name: /^The camp: grade/ })).toBeVisible();
  await expect(player.button('Mount Dingjun')).toHaveCount(0);
  await player.button('The bamboo pass').tap();
  await expect.poll(() => player.state()).toMatchObject({ stage: '2', score: 0 });
});

test('the last stage gets a grade, and its ending leads to the other hero', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const inspect = await inspectorOf(page);
  await joinFight(player, 'stage=3&difficulty=easy&seed=1', isWon);
  await player.until(({ end }) => end);
  await player.wait(1000);
  await expect(page.getByRole('img', { name: /^Mount Dingjun: grade [SABC]/ })).toBeVisible();
  await expect(page.locator('.grade-report th')).toContainText(['Time', 'Damage taken', 'Kinds of blow']);
  expect(await inspect('a grade')).toEqual([]);
  await player.press('Enter', 'Enter');
  await expect(page.getByRole('heading', { name: 'The mountain is won' })).toBeVisible();
  expect(await inspect('the ending')).toEqual([]);
  await player.wait(500);
  await player.button('Play as Sun Shangxiang').tap();
  await expect.poll(() => player.state()).toMatchObject({ stage: '1', fighters: [{ kind: 'sun' }] });
});
