import { heroOf, holdGamepads } from './support/brawls.ts';
import { inspectorOf } from './support/covering.ts';
import { expect, test } from './support/test.ts';

const YARD = '#/brawler?stage=yard&still=on&seed=1';
const LANDSCAPE = { width: 568, height: 320 };
const THUMB = [100, 230];

// Software WebGL is slow to fill pixels, and these tests look at none.
test.use({ deviceScaleFactor: 0.25 });

async function walkUntil(player, isThere) {
  await player.page.keyboard.down('KeyD');
  for (let waits = 0; waits < 60 && !isThere(await player.state()); waits++)
    await player.page.clock.fastForward(240);
  await player.page.keyboard.up('KeyD');
}

/** Where the left thumb should be, and whether the right one should strike. */
function answerTo({ fighters: [hero, ...enemies] }) {
  const enemy = enemies.find(({ hp }) => hp > 0);
  if (!enemy) return { push: [60, 0] };
  const [dx, dy] = [enemy.x - hero.x, enemy.y - hero.y];
  const facesIt = dx > 0 === (hero.facing === 'right');
  if (Math.abs(dy) > 20) return { push: [0, 30 * Math.sign(dy)] };
  const toward = [30 * Math.sign(dx), 0];
  if (!facesIt) return { push: toward, ms: 40 };
  return {
    push: Math.abs(dx) > 60 ? toward : [0, 0],
    strikes: Math.abs(dx) < 100 && enemy.action !== 'fall',
  };
}

test.describe('in landscape', () => {
  test.use({ viewport: LANDSCAPE });

  test('two thumbs clear the yard, which leads to the camp', async ({ player, page }) => {
    await player.open(YARD);
    expect(await page.locator('.scene').boundingBox()).toMatchObject({
      width: 568,
      height: 320,
    });
    await expect(page.locator('.lesson p')).toHaveText('Run Push the stick far to one side');
    // The left thumb never lifts.
    await player.touch('touchStart', THUMB);
    let grip = THUMB;
    for (let turns = 0; turns < 300 && (await player.phase()) === 'playing'; turns++) {
      const { push, strikes, ms = 240 } = answerTo(await player.state());
      const thumb = [grip[0] + push[0], grip[1] + push[1]];
      await player.touch('touchMove', thumb);
      // Pulled past its reach, the stick trails the thumb.
      if (push[0] > 56) grip = [thumb[0] - 56, thumb[1]];
      if (strikes) await player.tapBeside(thumb, 'Attack');
      await page.clock.fastForward(ms);
    }
    expect(await player.state()).toMatchObject({ phase: 'over', end: 'cleared' });
    await player.touch('touchEnd');
    await player.wait(1000);
    await expect(page.getByRole('heading', { name: 'The yard is clear' })).toBeVisible();
    await expect(page.locator('.end dt')).toContainText(['Score', 'Time']);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const inspect = await inspectorOf(page);
    expect(await inspect('the end')).toEqual([]);
    await player.button('To the camp').tap();
    await expect.poll(() => player.state()).toMatchObject({ phase: 'playing', stage: '1' });
  });
});

test('the buttons are large, and clear of the edges, on the smallest phone', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(YARD);
  for (const name of ['Attack', 'Jump', 'Skill', 'Super']) {
    const { x, y, width, height } = await player.button(name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(56);
    expect(Math.min(x, 320 - x - width, 568 - y - height)).toBeGreaterThanOrEqual(23.9);
  }
});

test('hiding the page pauses, and losing the focus lets go of the keys', async ({ player, page }) => {
  await player.open(YARD);
  await page.keyboard.down('KeyS');
  await player.wait(200);
  await player.setHidden(true);
  const paused = await player.state();
  await player.wait(500);
  expect(await player.state()).toEqual({ ...paused, phase: 'paused' });

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.setHidden(false);
  await player.button('Resume').tap();
  await player.wait(200);
  expect(await heroOf(player)).toMatchObject({ action: 'stand', y: paused.fighters[0].y });
  await player.press('KeyK');
  await player.wait(200);
  expect((await heroOf(player)).height).toBeGreaterThan(0);
});

test('a reload returns to the last checkpoint, which another game does not discard', async ({ player }) => {
  await player.open('#/brawler?stage=1&hero=sun&seed=1');
  const start = await heroOf(player);
  await walkUntil(player, ({ camera }) => camera.locked);
  await player.stored();
  await player.reload();
  const resumed = await player.state();
  expect(resumed.phase).toBe('paused');
  expect(resumed.fighters[0].x).toBeGreaterThan(start.x);

  await player.visit('#/snake?seed=1');
  await expect(player.button('Up')).toBeVisible();
  await player.press('up');
  expect(await player.headings(1)).toEqual(['up']);
  await expect(player.page.locator('#board > canvas')).toBeVisible();

  await player.button('Menu').tap();
  await player.button('Old General').tap();
  await player.page.getByRole('listitem').getByRole('button', { name: 'Resume' }).tap();
  await expect.poll(() => player.state()).toEqual(resumed);
});

test('a gamepad moves, attacks and pauses', async ({ player, page }) => {
  await player.open(YARD);
  const hold = async (button, x) => (await holdGamepads(player, { button, x }), player.state());
  expect((await hold(null, 1)).fighters[0].action).toBe('run');
  expect((await hold(2)).fighters[0].action).toBe('attack');
  await expect(page.locator('.lesson p')).toHaveText('Heavy blow X three times');
  expect((await hold(9)).phase).toBe('paused');
});

test.describe('with a keyboard', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('the list of moves names the keys that the player has chosen', async ({ player, page }) => {
    await player.open();
    await page.evaluate(() => {
      localStorage['papercoil/settings'] = JSON.stringify({ version: 1, keys: { KeyK: 'KeyZ' } });
    });
    await player.open(YARD);
    const keysOf = (move) => page.locator('.key-moves dl > div', { hasText: move }).locator('kbd:visible');
    await expect(keysOf('Air attack')).toHaveText(['Z', 'J']);
    await expect(keysOf('Bow')).toHaveText(['J']);
    await expect(keysOf('Roll')).toHaveCount(0);
    await player.press('KeyZ');
    await player.wait(200);
    expect((await heroOf(player)).height).toBeGreaterThan(0);
    await expect(page.locator('.key-moves [data-done=true] dt')).toHaveText(['Jump']);
  });

  test('a friend, chosen on the title page, has keys of their own and is there after a reload', async ({
    player,
    page,
  }) => {
    await player.visit('#/brawler');
    await page.getByRole('radio', { name: 'Friend' }).check();
    await player.button('Start').click();
    await player.gameShown();
    await expect(page.getByRole('meter', { name: 'Health' })).toHaveCount(2);
    const [one, two] = (await player.state()).fighters;
    for (const key of ['KeyD', 'ArrowUp']) await page.keyboard.down(key);
    await player.wait(200);
    await player.press('KeyK', 'Period');
    await player.wait(50);
    await player.press('KeyP');
    const left = await player.state();
    expect(left.fighters).toMatchObject([
      { kind: 'huang', action: 'jump', y: one.y },
      { kind: 'sun', action: 'attack', x: two.x },
    ]);
    expect(Math.min(left.fighters[0].x - one.x, two.y - left.fighters[1].y)).toBeGreaterThan(10);

    await player.open('#/snake?seed=1');
    await player.visit('#/continue');
    await page
      .getByRole('listitem')
      .filter({ hasText: 'With a friend' })
      .getByRole('button', { name: 'Resume' })
      .click();
    await expect.poll(() => player.state()).toEqual(left);
  });
});

test('a second gamepad is player two’s, and so is a lone one when player one has the screen', async ({
  player,
}) => {
  const actions = async () => (await player.state()).fighters.slice(0, 2).map(({ action }) => action);
  await player.open(`${YARD}&partner=human`);
  await holdGamepads(player, { x: -1 }, { button: 0 });
  expect(await actions()).toEqual(['run', 'jump']);

  await player.open(`${YARD}&partner=human`);
  await player.button('Jump').tap();
  await holdGamepads(player, { button: 2 });
  expect(await actions()).toEqual(['jump', 'attack']);
});

test('a bad option is refused by name', async ({ player, page }) => {
  await player.visit('#/brawler?stage=1&hero=cao');
  await expect(page.getByRole('alert')).toContainText('hero cannot be “cao”. Choose from: huang, sun.');
  await player.visit('#/brawler?stage=1&partner=cat');
  await expect(page.getByRole('alert')).toContainText('partner cannot be “cat”. Choose from: human, bot.');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it opens offline, though it has never been opened', async ({ player, page, site }) => {
    await player.open();
    await expect(page.getByText('Ready offline')).toBeVisible();
    await site.stop();
    await player.open(YARD);
    await player.wait(100);
    expect((await player.state()).tick).toBeGreaterThan(0);
  });
});
