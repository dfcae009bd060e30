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
