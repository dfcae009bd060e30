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

const INTERRUPTIONS = {
  'switching app': ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'locking the screen': (player) => player.setHidden(true),
  'rotating the phone': ({ page }) => page.setViewportSize({ width: 844, height: 390 }),
  Back: ({ page }) => page.goBack(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} pauses, loses nothing and does not catch up`, async ({ player, page }) => {
    await swipeIntoPlay(player);
    const before = await player.state();
    await interrupt(player);
    await expect.poll(() => player.phase()).toBe('paused');
    await page.clock.fastForward(60_000);
    expect(await player.state()).toEqual({ ...before, phase: 'paused' });
    await player.button('Resume').tap();
    expect((await player.until(({ step }) => step > before.step)).step).toBe(before.step + 1);
  });
}

test('losing the WebGL context twice pauses, and the picture comes back whole', async ({ player }) => {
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

test('no frame is drawn while paused or on a menu', async ({ player, page }) => {
  const drawsInASecond = async () => {
    await player.wait(100);
    await page.evaluate(() => {
      window.draws = 0;
      document.querySelector('#stage').getContext('webgl2').drawElements = () => window.draws++;
    });
    await player.wait(1000);
    return page.evaluate(() => window.draws);
  };
  await swipeIntoPlay(player);
  expect(await drawsInASecond()).toBeGreaterThan(0);
  await player.button('Pause').tap();
  expect(await drawsInASecond()).toBe(0);
  await player.button('Menu').tap();
  expect(await drawsInASecond()).toBe(0);
});

test('the screen is kept awake only during play', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await swipeIntoPlay(player);
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await player.button('Pause').tap();
  expect(await page.evaluate(() => window.locks)).toBe(0);
});
