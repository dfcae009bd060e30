import sharp from 'sharp';
import { expect, test } from './support/test.ts';

async function swipeIntoPlay(player) {
  await player.open('#/snake?seed=1');
  await player.swipe([200, 380], [0, -30]);
  await player.headings(2);
}

async function redPixelsOf(picture) {
  const pixels = await sharp(picture).removeAlpha().raw().toBuffer();
  return pixels.filter((red, at) => at % 3 === 0 && red > 190 && pixels[at + 1] < 80).length;
}

test('losing the context twice pauses, and the picture comes back whole', async ({ player }) => {
  await swipeIntoPlay(player);
  for (let loss = 0; loss < 2; loss++) {
    await player.setContext('lost');
    expect(await player.phase()).toBe('paused');
    await player.setContext('restored');
    await player.wait(32);
    expect(await redPixelsOf(await player.picture())).toBeGreaterThan(500);
    await player.press('up');
    await player.headings(1);
  }
});

test('a context that is lost before any game has opened comes back too', async ({ player }) => {
  await player.visit('#/menu');
  await player.button('Play').waitFor();
  await player.wait(32);
  await player.setContext('lost');
  await player.button('Play').tap();
  await player.setContext('restored');
  await player.gameShown();
  expect(await redPixelsOf(await player.picture())).toBeGreaterThan(500);
});

test('with no WebGL it plays on canvas', async ({ player, page }) => {
  await page.addInitScript(() => {
    const canvas = HTMLCanvasElement.prototype;
    canvas.getContext = new Proxy(Reflect.get(canvas, 'getContext'), {
      apply: (get, element, values) => (values[0] === '2d' ? get.apply(element, values) : null),
    });
  });
  await swipeIntoPlay(player);
  expect(await redPixelsOf(await player.picture())).toBeGreaterThan(500);
});

test('after a lost context, the other game is drawn as ever', async ({ player, page }) => {
  async function yard() {
    await page.evaluate(() => (location.hash = '#/brawler?stage=yard&seed=1'));
    await page.locator('.brawl').waitFor();
    await player.press('KeyP');
    await player.wait(32);
    const picture = await page.locator('#stage').screenshot({ animations: 'disabled' });
    return sharp(picture).resize(8, 8).removeAlpha().raw().toBuffer();
  }
  await player.open('#/snake?seed=1');
  const usual = await yard();
  await player.open('#/snake?seed=1');
  await player.setContext('lost');
  await player.setContext('restored');
  await player.wait(32);
  const after = await yard();
  expect(Math.max(...[...after].map((level, at) => Math.abs(level - usual[at])))).toBeLessThan(12);
});
