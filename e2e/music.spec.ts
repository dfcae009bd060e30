import { joinFight } from './support/brawls.ts';
import { solutionOf } from './support/puzzles.ts';
import { expect, test } from './support/test.ts';

test.use({ deviceScaleFactor: 0.25 });

/** Bars of music are started for a set time, and effects at once. A bar is known by the sum of its samples. */
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { bars: [], effects: 0 });
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      start(startS) {
        super.start(startS);
        if (startS === undefined) {
          window.effects++;
          return;
        }
        const sum = this.buffer.getChannelData(0).reduce((total, sample) => total + Math.abs(sample));
        const bar = { startS, sum, isOver: false };
        this.addEventListener('ended', () => (bar.isOver = true));
        window.bars.push(bar);
      }
    };
  });
});

const barsOf = (page) => page.evaluate(() => window.bars);
const isPlaying = async (page) => (await barsOf(page)).some(({ isOver, sum }) => !isOver && sum > 100);
const expectMusic = (page, isWanted) => expect.poll(() => isPlaying(page)).toBe(isWanted);

/** Notes whether the tunes were ever asked for. */
function watchForTunes(page) {
  const watch = { wereLoaded: false };
  page.on('request', (request) => (watch.wereLoaded ||= request.url().includes('/tunes-')));
  return watch;
}

async function openSettings(player) {
  await player.visit('#/settings');
  await player.page.getByRole('slider', { name: 'Music' }).waitFor();
}

async function setSlider(player, name, value) {
  await player.page.getByRole('slider', { name }).fill(String(value));
}

test('a Journey level’s tune loads with play, keeps time, and goes on from where it was stopped', async ({
  player,
  page,
}) => {
  const tunes = watchForTunes(page);
  await player.open('#/journey/1');
  expect(tunes.wereLoaded).toBe(false);
  await player.press('right');
  await expect.poll(async () => (await barsOf(page)).length, { timeout: 20_000 }).toBeGreaterThan(3);
  expect(tunes.wereLoaded).toBe(true);
  const opening = await barsOf(page);
  expect(opening[2].startS - opening[1].startS).toBeCloseTo((4 * 60) / 88, 6);

  await player.press('p');
  await expectMusic(page, false);
  const before = (await barsOf(page)).length;
  await player.button('Restart').tap();
  await player.press('right');
  await expectMusic(page, true);
  expect((await barsOf(page))[before].sum).not.toBe(opening[0].sum);

  await player.setHidden(true);
  await expectMusic(page, false);
});

test('a puzzle has music from its first move until it is hidden, covered or solved', async ({
  player,
  page,
}) => {
  const [first, second, third, ...rest] = await solutionOf(5);
  await player.open('#/puzzle/5');
  await player.press(first);
  await expectMusic(page, true);
  await player.setHidden(true);
  await expectMusic(page, false);

  await player.setHidden(false);
  await player.press(second);
  await expectMusic(page, true);
  await player.button('Menu').tap();
  await expectMusic(page, false);

  await page.goBack();
  await player.gameShown();
  await player.press(third);
  await expectMusic(page, true);
  await player.press(...rest);
  await player.wait(2500);
  await expectMusic(page, false);
});

test('Old General plays its stage’s tune unless it is paused, and another against a boss', async ({
  player,
  page,
}) => {
  await player.open('#/brawler?stage=1&seed=1');
  await player.press('KeyJ');
  await expectMusic(page, true);
  const [stageOpening] = await barsOf(page);
  await player.press('p');
  await expectMusic(page, false);
  await player.button('Resume').tap();
  await expectMusic(page, true);

  const facesBoss = ({ fighters }) => fighters.some(({ rank }) => rank === 'boss');
  await joinFight(player, 'stage=1&difficulty=easy&seed=2', facesBoss);
  await expectMusic(page, true);
  expect((await barsOf(page))[0].sum).not.toBe(stageOpening.sum);
});

test('Classic sounds its first meal with no music, until the player asks for it', async ({
  player,
  page,
}) => {
  const tunes = watchForTunes(page);
  await player.open('#/snake?size=8x8&step=50&seed=1');
  await player.press('Enter');
  await player.eat(1);
  await player.wait(200);
  await expect.poll(() => page.evaluate(() => window.effects)).toBeGreaterThan(0);
  expect([await barsOf(page), tunes.wereLoaded]).toEqual([[], false]);

  await openSettings(player);
  await page.getByText('Every game').tap();
  await player.open('#/snake?seed=2');
  await player.press('right');
  await expectMusic(page, true);
});

test('the Music slider plays a moment of music, and either slider at 0 keeps the Journey free of it', async ({
  player,
  page,
}) => {
  await openSettings(player);
  await page.getByRole('slider', { name: 'Music' }).press('ArrowRight');
  await expectMusic(page, true);
  await player.wait(3600);
  await expectMusic(page, false);

  for (const [volume, music, link] of [
    [70, 0, '#/journey/1'],
    [0, 70, '#/puzzle/5'],
  ]) {
    await openSettings(player);
    await setSlider(player, 'Volume', volume);
    await setSlider(player, 'Music', music);
    await player.open(link);
    const tunes = watchForTunes(page);
    await player.press('up', 'right');
    await player.wait(500);
    await expect.poll(() => page.evaluate(() => window.effects > 0)).toBe(volume > 0);
    expect([await barsOf(page), tunes.wereLoaded]).toEqual([[], false]);
  }
});
