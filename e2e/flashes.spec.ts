import { expect, test } from './support/test.ts';

/** WCAG 2.3.1: a quarter of what the eye takes in at once. */
const HARMLESS_AREA_PX = (341 * 256) / 4;

/** Follows the stage's brightness in small blocks, and keeps the largest area to flash over three times in a second. */
function watchForFlashes() {
  const BLOCK_PX = 6;
  const stage = document.querySelector('#stage');
  const [width, height] = [stage.clientWidth, stage.clientHeight].map((px) => Math.ceil(px / BLOCK_PX));
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  copy.fillStyle = '#f6ecd2';
  const blocks = Array.from({ length: width * height }, () => ({ peak: NaN, way: 0, turnsMs: [] }));
  const linear = (byte) => (byte / 255) ** 2.2;
  window.flashes = { areaPx: 0, pictures: 0 };

  function sample(nowMs) {
    copy.fillRect(0, 0, width, height);
    copy.drawImage(stage, 0, 0, width, height);
    const { data } = copy.getImageData(0, 0, width, height);
    const flashing = blocks.filter((block, index) => {
      const [red, green, blue] = data.subarray(index * 4);
      const light = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
      const way = Math.sign(light - block.peak);
      if (way === block.way || Number.isNaN(way)) block.peak = light;
      else if (Math.abs(light - block.peak) >= 0.1 && Math.min(light, block.peak) < 0.8)
        Object.assign(block, { peak: light, way, turnsMs: [...block.turnsMs.slice(-6), nowMs] });
      return block.turnsMs.length > 6 && nowMs - block.turnsMs[0] < 1000;
    });
    flashes.areaPx = Math.max(flashes.areaPx, flashing.length * BLOCK_PX ** 2);
    flashes.pictures++;
  }

  let wasDrawn = false;
  const gl = stage.getContext('webgl2');
  const [draw, request] = [gl.drawElements.bind(gl), requestAnimationFrame];
  gl.drawElements = (...values) => ((wasDrawn = true), draw(...values));
  window.requestAnimationFrame = (frame) =>
    request((nowMs) => {
      wasDrawn = false;
      frame(nowMs);
      if (wasDrawn) sample(nowMs);
    });
}

const CASES = [
  ['a snake that laps a tiny board', 'size=5x5&step=20&mods=wrap,peaceful&seed=1'],
  ['a light that laps the dark', 'size=6x6&step=50&mods=wrap,dark,peaceful&seed=1'],
  ['a bot in the dark of a small board', 'size=7x7&step=50&mods=dark,peaceful&pilot=on&seed=1', '1'],
  ['a crowd of flying food', 'size=10x10&step=50&foods=10&mods=flying,mirror,peaceful&pilot=on&seed=1', '1'],
  ['the autopilot at 1000×', 'size=30x30&pilot=on&seed=1', '1000'],
  ['the dark at 4×', 'size=16x18&step=50&mods=dark&pilot=on&seed=2', '4'],
];

for (const [name, options, speed] of CASES) {
  test(`${name} does not flash`, async ({ player, page }) => {
    await player.open(`#/snake?${options}`);
    if (speed) await page.getByRole('combobox').selectOption(speed);
    else await player.press('right');
    await player.wait(2000);
    await page.evaluate(watchForFlashes);
    await page.clock.runFor(1500);
    const { areaPx, pictures } = await page.evaluate(() => flashes);
    expect(await player.phase()).toBe('playing');
    expect(pictures).toBeGreaterThan(6);
    expect(areaPx).toBeLessThan(HARMLESS_AREA_PX);
  });
}

test('a fight does not flash', async ({ player, page }) => {
  await player.open('#/brawler?stage=3&hero=sun&seed=1');
  await page.keyboard.down('KeyD');
  await player.until(({ fighters: [hero, ...foes] }) => foes.some(({ x }) => Math.abs(x - hero.x) < 120));
  await page.keyboard.up('KeyD');
  await page.evaluate(watchForFlashes);
  for (const key of 'JJJJJJLLJJJJ') {
    await player.press(`Key${key}`);
    await page.clock.runFor(130);
  }
  const { areaPx, pictures } = await page.evaluate(() => flashes);
  expect(pictures).toBeGreaterThan(60);
  expect(areaPx).toBeLessThan(HARMLESS_AREA_PX);
});
