import { inspectorOf } from './support/covering.ts';
import { faultsOnEveryScreen } from './support/every-screen.ts';
import { awaitSeal, giveSeals, solutionOf } from './support/puzzles.ts';
import { expect, test } from './support/test.ts';

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = {
  'a notched phone': { width: 390, height: 844, ratio: 3, insets: { ...NO_NOTCH, top: 47, bottom: 34 } },
  'a notched phone on its side': {
    width: 844,
    height: 390,
    ratio: 2.625,
    insets: { top: 0, right: 47, bottom: 21, left: 47 },
  },
  'a small phone': { width: 320, height: 568, ratio: 2, insets: NO_NOTCH },
  'a desktop': { width: 1440, height: 900, ratio: 1, insets: NO_NOTCH },
};

for (const [name, { width, height, ratio, insets }] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: ratio });

    test('shows all of the board and controls, clear of the notch, and sharp', async ({
      player,
      page,
      context,
    }) => {
      await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
      for (const preset of ['classic', 'console']) {
        await player.open(`#/snake?preset=${preset}`);
        for (const part of ['#stage', '.dpad', '#menu', '#pause', '#score', '#best']) {
          const box = await page.locator(part).boundingBox();
          const margins = [
            box.y - insets.top,
            box.x - insets.left,
            width - insets.right - box.x - box.width,
            height - insets.bottom - box.y - box.height,
          ];
          expect(Math.min(...margins), `${part} in ${preset}`).toBeGreaterThanOrEqual(0);
        }
        const pixels = await page
          .locator('#stage')
          .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
        expect(pixels[1] * ratio).toBeCloseTo(pixels[0], 0);
      }
    });
  });
}

test.describe('from a small phone to a tablet, either way up, nothing is covered or clipped', () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

  test('on any kind of screen', async ({ page, site }) => {
    expect(await faultsOnEveryScreen({ page, site }, await inspectorOf(page))).toEqual([]);
  });

  test('by an intro, a notice or one of Snake’s cards', async ({ player, page }) => {
    const [inspect, faults] = [await inspectorOf(page), []];
    const look = async (name, selector) => {
      await page.locator(selector).first().waitFor();
      faults.push(...(await inspect(name)));
    };
    await player.open('#/daily');
    await look('the daily', '#intro');

    await player.open('#/snake?mods=dark&seed=3');
    await player.press('down');
    await player.crash();
    await look('a crash at the foot of the board', '.try-next button');

    await player.open('#/snake?size=8x8&step=50&seed=1');
    await player.eat(1);
    await player.crash();
    await look('an achievement', '.notice');
    await player.button('Watch replay').tap();
    await look('a replay', '.watch');

    await player.open('#/snake?preset=beads&seed=1');
    await player.press('up');
    await player.until(({ phase, step }) => phase === 'paused' && step === 0);
    await player.wait(500);
    await look('Beads after a crash', '.pause');

    await player.open('#/snake?size=64x5&seed=1');
    await player.press('right', 'KeyP');
    await look('a long, low board', '.pause');

    await player.open('#/duel?seats=human,easy,medium,hard');
    await look('a duel of four', '.standings');

    // Where nothing can be stored every level is open, and a long notice says so.
    await page.addInitScript(() => delete window.indexedDB);
    for (const level of [14, 17, 27]) {
      await player.open(`#/journey/${level}`);
      await look(`level ${level}`, '.notice');
    }
    await player.press('up');
    await player.until(({ phase }) => phase === 'over');
    await look('a lost level', '.result');
    expect(faults).toEqual([]);
  });

  test('by the controls of a tall puzzle that follows another', async ({ player, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await player.open('#/puzzle/6');
    await player.visit('#/puzzle/7');
    await page.locator('#status', { hasText: '7.' }).waitFor();
    const [board, controls] = await Promise.all(
      ['#board', '.puzzle-controls'].map((each) => page.locator(each).boundingBox()),
    );
    expect(board.y + board.height).toBeLessThanOrEqual(controls.y);
  });

  test('by a puzzle’s card, or the dialog of its last seal', async ({ player, page }) => {
    const inspect = await inspectorOf(page);
    await giveSeals(player, (number) => number !== 11);
    await player.open('#/puzzle/11');
    await player.stored();
    await player.press(...(await solutionOf(11)));
    await awaitSeal(player);
    await player.wait(1500);
    await page.getByRole('dialog', { name: 'All eighty!' }).waitFor();
    expect(await inspect()).toEqual([]);
  });

  test('by one of Old General’s cards', async ({ player, page }) => {
    const [inspect, faults] = [await inspectorOf(page), []];
    // Turning a phone pauses the fight.
    const resume = async () => {
      if ((await player.phase()) === 'paused') await player.press('KeyP');
      await page.locator('.caption, .lesson').waitFor();
    };
    for (const stage of ['yard&partner=bot', 'survival&partner=bot', '1']) {
      await player.open(`#/brawler?stage=${stage}&difficulty=hard`);
      faults.push(...(await inspect(`the story of ${stage}`, resume)));
    }
    await player.press('KeyP');
    await player.button('Resume').waitFor();
    faults.push(...(await inspect('a pause')));
    expect(faults).toEqual([]);
  });
});
