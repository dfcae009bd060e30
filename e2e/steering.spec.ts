import { expect, test } from './support/test.ts';

const ON_BOARD = [200, 380];

test.beforeEach(({ player }) => player.open('#/snake?seed=1'));

test('two keys inside one step turn on consecutive steps', async ({ player }) => {
  await player.press('right');
  await player.headings(2);
  await player.press('up', 'left');
  expect(await player.headings(2)).toEqual(['up', 'left']);
});

test('a held key does not delay the next turn', async ({ player, page }) => {
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowUp');
  await player.press('right');
  expect(await player.headings(2)).toEqual(['up', 'right']);
});

test('keys work by position, on AZERTY and with Caps Lock on', async ({ player, context, page }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'Q' });
  expect(await player.headings(2)).toEqual(['up', 'left']);
});

test('a slow drag turns before the finger lifts', async ({ player }) => {
  await player.drag(ON_BOARD, [0, -12]);
  expect(await player.phase()).toBe('ready');
  await player.touch('touchMove', [200, 362]);
  await expect.poll(() => player.phase()).toBe('playing');
  expect(await player.headings(1)).toEqual(['up']);
});

test('a staircase in one stroke turns for each leg', async ({ player }) => {
  await player.drag(ON_BOARD, [0, -30], [30, 0]);
  expect(await player.headings(2)).toEqual(['up', 'right']);
  await player.touch('touchMove', [230, 320]);
  await player.touch('touchEnd');
  expect(await player.headings(1)).toEqual(['up']);
});

test('a wobble before a drag is not a turn', async ({ player }) => {
  await player.swipe(ON_BOARD, [-6, 0], [0, -40]);
  expect(await player.headings(2)).toEqual(['up', 'up']);
});

test('a swipe outside the board steers', async ({ player }) => {
  await player.swipe([40, 760], [0, -40]);
  expect(await player.headings(1)).toEqual(['up']);
});

test('a pull from the top, a double tap and a long press only steer', async ({ player, page, context }) => {
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => (window.menuOpened = !event.defaultPrevented)),
  );
  await player.swipe([150, 4], [0, 300]);
  const [x, y] = await player.centreOf('Right');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.synthesizeTapGesture', { x, y, tapCount: 2, gestureSourceType: 'touch' });
  await devtools.send('Input.synthesizeTapGesture', { x, y, duration: 1200, gestureSourceType: 'touch' });
  expect(await player.headings(2)).toEqual(['down', 'right']);
  const effects = () => [scrollY, visualViewport.scale, getSelection().toString(), !!window.menuOpened];
  expect(await page.evaluate(effects)).toEqual([0, 1, '', false]);
});

test('a stroke across the d-pad presses nothing, and the pad lets swipes through until it is tapped', async ({
  player,
  page,
}) => {
  const [pad, down] = [page.locator('#pad'), await player.centreOf('Down')];
  const [, upY] = await player.centreOf('Up');
  await player.swipe([50, upY], [160, 0]);
  expect(await player.headings(1)).toEqual(['right']);
  await expect(pad).toHaveCSS('opacity', '0.3');
  await player.swipe(down, [0, -40]);
  expect(await player.headings(1)).toEqual(['up']);
  await player.button('Left').tap();
  expect(await player.headings(1)).toEqual(['left']);
  await expect(pad).toHaveCSS('opacity', '1');
});

test('each run’s first gesture may be a swipe from a key', async ({ player }) => {
  await player.button('Down').tap();
  await player.crash();
  await player.button('Play again').tap();
  await player.swipe(await player.centreOf('Down'), [0, -40]);
  expect(await player.headings(1)).toEqual(['up']);
});

test('the keys of other games start no run', async ({ player }) => {
  await player.press('KeyZ', 'KeyY', 'KeyH');
  expect(await player.phase()).toBe('ready');
});

test('once tapped, the d-pad turns on touch-down and on a slide, and is never also a swipe', async ({
  player,
}) => {
  const [up, left] = [await player.centreOf('Up'), await player.centreOf('Left')];
  await player.button('Right').tap();
  await player.headings(1);
  await player.touch('touchStart', up);
  expect(await player.headings(1)).toEqual(['up']);
  await player.touch('touchMove', [up[0] + 22, up[1]]);
  expect(await player.headings(1)).toEqual(['up']);
  await player.touch('touchMove', left);
  await player.touch('touchEnd');
  expect(await player.headings(1)).toEqual(['left']);
});

test('a gamepad steers by d-pad and stick, and pauses', async ({ player, page }) => {
  const hold = async (button, axes = [0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
    await page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [null, pad];
        dispatchEvent(new Event('gamepadconnected'));
      },
      { index: 1, buttons, axes },
    );
    await player.wait(48);
  };
  await hold(12);
  await hold(-1, [0.9, 0.1]);
  expect(await player.headings(1)).toEqual(['right']);
  await hold(9);
  expect(await player.phase()).toBe('paused');
});
