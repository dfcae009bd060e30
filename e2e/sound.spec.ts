import { expect, test } from './support/test.ts';

const audioState = (page) => page.evaluate(() => window.audio?.state);

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      const isLoud = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
      if (isLoud) window.heard.push({ ms: this.buffer.duration * 1000, cents: this.detune.value });
    };
    navigator.vibrate = () => (window.vibrated = true);
  });
});

test('sound starts on the first tap, returns after a call, and stops while paused', async ({
  player,
  page,
}) => {
  await player.open();
  expect(await audioState(page)).toBeUndefined();
  await player.button('Up').tap();
  await expect.poll(() => audioState(page)).toBe('running');

  await page.evaluate(() => window.audio.suspend());
  await player.button('Right').tap();
  await expect.poll(() => audioState(page)).toBe('running');

  await player.button('Pause').tap();
  await player.wait(1500);
  await expect.poll(() => audioState(page)).toBe('suspended');
});

test('someone who has only dragged is offered a tap for sound', async ({ player, page }) => {
  await player.open();
  await player.drag([200, 380], [0, -30]);
  await player.touch('touchCancel');
  await player.button('Tap for sound').tap();
  await expect.poll(() => audioState(page)).toBe('running');
  await expect(player.button('Tap for sound')).toBeHidden();
});

test('a streak of foods rises in pitch, and vibrates', async ({ player, page }) => {
  await player.open('#/snake?size=8x8&step=50&seed=1');
  await player.press('right');
  await expect.poll(() => audioState(page)).toBe('running');
  await player.eat(4);
  await player.wait(16);
  await expect.poll(() => page.evaluate(() => window.heard.some(({ cents }) => cents > 0))).toBe(true);
  expect(await page.evaluate(() => window.vibrated)).toBe(true);
});
