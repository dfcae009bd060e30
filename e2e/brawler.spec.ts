import { inspectorOf } from './support/covering.ts';
import { expect, test } from './support/test.ts';

const YARD = '#/brawler?stage=yard&still=on&seed=1';
const LANDSCAPE = { width: 568, height: 320 };
const THUMB = [100, 230];

// Software WebGL is slow to fill pixels, and these tests look at none.
test.use({ deviceScaleFactor: 0.25 });

const heroOf = async (player) => (await player.state()).fighters[0];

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

  test('two thumbs clear the yard', async ({ player, page }) => {
    await player.open(YARD);
    expect(await page.locator('.scene').boundingBox()).toMatchObject({
      width: 568,
      height: expect.closeTo(319.5, 0),
    });
    const attack = await player.centreOf('Attack');
    // The left thumb never lifts.
    await player.touch('touchStart', THUMB);
    let grip = THUMB;
    for (let turns = 0; turns < 300 && (await player.phase()) === 'playing'; turns++) {
      const { push, strikes, ms = 240 } = answerTo(await player.state());
      const thumb = [grip[0] + push[0], grip[1] + push[1]];
      await player.touch('touchMove', thumb);
      // Pulled past its reach, the stick trails the thumb.
      if (push[0] > 56) grip = [thumb[0] - 56, thumb[1]];
      if (strikes) {
        await player.touch('touchStart', thumb, attack);
        const touchPoints = [{ x: attack[0], y: attack[1], id: 1 }];
        await player.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
      }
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
    await player.button('Play again').tap();
    expect(await player.state()).toMatchObject({ phase: 'playing', fighters: [{ x: 300 }] });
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
  const hold = async (button, x = 0) => {
    await page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [pad];
        dispatchEvent(new Event('gamepadconnected'));
      },
      {
        index: 0,
        axes: [x, 0],
        buttons: Array.from({ length: 16 }, (_, each) => ({ pressed: each === button })),
      },
    );
    await player.wait(80);
    return player.state();
  };
  expect((await hold(null, 1)).fighters[0].action).toBe('run');
  expect((await hold(2)).fighters[0].action).toBe('attack');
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
    const keysOf = (move) => page.locator('.by-keys div', { hasText: move }).locator('kbd:visible');
    await expect(keysOf('Air attack')).toHaveText(['Z', 'J']);
    await expect(keysOf('Dash')).toHaveText(['S+Z']);
    await player.press('KeyZ');
    await player.wait(200);
    expect((await heroOf(player)).height).toBeGreaterThan(0);
  });
});

test('a bad option is refused by name', async ({ player, page }) => {
  await player.visit('#/brawler?stage=1&hero=cao');
  await expect(page.getByRole('alert')).toContainText('hero cannot be “cao”. Choose from: huang, sun.');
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
