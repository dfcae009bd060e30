/** What a phone leaves of Old General's field. With `--reporter=json`, each test's annotations give its figures. */
import { HERO_NAMES } from '../src/games/brawler/rules/state.ts';
import { tick } from '../src/games/brawler/rules/tick.ts';
import { beginBrawl } from '../src/games/brawler/stages/begin.ts';
import { Camera } from '../src/games/brawler/view/camera.ts';
import { scriptedPlayer } from '../tests/games/brawler/support/scripted-player.ts';
import { expect, test } from './support/test.ts';

/** Upright. The notch and the home bar move to the sides and the foot when the phone is turned. */
const PHONES = [
  { width: 320, height: 568, notch: 0 },
  { width: 375, height: 667, notch: 0 },
  { width: 360, height: 800, notch: 0 },
  { width: 390, height: 844, notch: 47 },
  { width: 430, height: 932, notch: 59 },
];
const MOST_TICKS = 15_000;

test.use({ deviceScaleFactor: 0.25 });

/** Turns the page into each phone, and gives the boxes of the canvas, the stick and the buttons on it. */
async function layouts({ player, page }, isUpright) {
  const devtools = await page.context().newCDPSession(page);
  const found = [];
  await player.open('#/brawler?stage=1&seed=1');
  for (const { width, height, notch } of PHONES) {
    const size = isUpright ? { width, height } : { width: height, height: width };
    const insets = isUpright
      ? { top: notch, right: 0, bottom: notch && 34, left: 0 }
      : { top: 0, right: notch, bottom: notch && 21, left: notch };
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await page.setViewportSize(size);
    const [canvas, stick, buttons] = await page.evaluate(() =>
      ['#stage', '.stick', '.fight-buttons'].map((each) =>
        document.querySelector(each).getBoundingClientRect().toJSON(),
      ),
    );
    found.push({ name: `${size.width}×${size.height}`, size, canvas, stick, buttons });
  }
  return found;
}

function note(name, share) {
  test.info().annotations.push({ type: name, description: `${(100 * share).toFixed(1)}%` });
  return expect.soft(share, name);
}

test('upright, the field fills 45% of the screen, with no control on it', async ({ player, page }) => {
  for (const { name, size, canvas, stick, buttons } of await layouts({ player, page }, true)) {
    note(name, (canvas.width * canvas.height) / (size.width * size.height)).toBeGreaterThanOrEqual(0.45);
    expect(Math.min(stick.top, buttons.top), name).toBeGreaterThan(canvas.bottom);
  }
});

test('on its side, at most a tenth of blows land under the thumbs', async ({ player, page }) => {
  const phones = (await layouts({ player, page }, false)).map(({ name, canvas, stick, buttons }) => {
    const thumbs = { left: stick.right - canvas.left, right: canvas.right - buttons.left };
    return { name, screen: { width: canvas.width, height: canvas.height, thumbs }, hidden: 0 };
  });
  let blows = 0;
  for (const hero of HERO_NAMES) {
    for (const stage of ['1', '2', '3', 'survival']) {
      const [brawl, play] = [beginBrawl({ stage, hero, difficulty: 'normal', seed: 1 }), scriptedPlayer()];
      const cameras = phones.map(({ screen }) => new Camera(brawl, screen));
      while (!brawl.end && brawl.tick < MOST_TICKS) {
        const hits = tick(brawl, play(brawl)).filter(({ type }) => type === 'hit');
        blows += hits.length;
        for (const [index, phone] of phones.entries()) {
          const { width, thumbs } = phone.screen;
          cameras[index].tick();
          // A thumb is taken to hide all from its control's inner edge outward, at any height.
          const xs = hits.map((hit) => cameras[index].onScreen(hit).x);
          phone.hidden += xs.filter((x) => x < thumbs.left || x > width - thumbs.right).length;
        }
      }
    }
  }
  test.info().annotations.push({ type: 'blows', description: String(blows) });
  expect(blows).toBeGreaterThan(1000);
  for (const { name, hidden } of phones) note(name, hidden / blows).toBeLessThanOrEqual(0.1);
});
