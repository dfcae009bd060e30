/** What no test machine has, played by stand-ins for the browser. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let browser;
const fire = (type, fields) => browser.dispatchEvent(Object.assign(new Event(type), fields));

beforeEach(() => {
  browser = new EventTarget();
  vi.stubGlobal('addEventListener', browser.addEventListener.bind(browser));
  vi.useFakeTimers();
  vi.resetModules();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function plugBoard() {
  const [pads, heard] = [[], []];
  vi.stubGlobal('navigator', { getGamepads: () => Array.from(pads, (pad) => pad ?? null) });
  (await import('../../src/platform/input/gamepad.ts')).listenToGamepads(() => false);
  (await import('../../src/platform/interruptions.ts')).interruptions.on(() => heard.push('interrupted'));
  (await import('../../src/platform/input/controls.ts')).presses.on(({ unit, control, isRepeat }) =>
    heard.push(`${unit} ${control}${isRepeat ? ' again' : ''}`),
  );
  return {
    heard,
    /** Plugs a gamepad in if it is not yet, and holds one of its buttons. */
    hold: (index, button, ms = 40) => {
      pads[index] = { index, axes: [], buttons: { [button]: { pressed: true } } };
      fire('gamepadconnected');
      vi.advanceTimersByTime(ms);
    },
    unplug: (index) => {
      pads[index] = null;
      fire('gamepaddisconnected');
    },
  };
}

test('unplugging a gamepad interrupts, the others keep their seats, and the next takes the free one', async () => {
  const { heard, hold, unplug } = await plugBoard();
  hold(0, 12);
  hold(1, 13);
  unplug(0);
  hold(1, 14);
  hold(2, 15);
  expect(heard).toEqual(['0 up', '1 down', 'interrupted', '1 left', '0 right']);
});

test('a held direction repeats until its gamepad goes, and Start never does', async () => {
  const { heard, hold, unplug } = await plugBoard();
  hold(0, 9, 1000);
  hold(0, 12, 500);
  unplug(0);
  expect(heard).toEqual(['0 action', '0 up', '0 up again', '0 up again', 'interrupted']);
  expect(vi.getTimerCount()).toBe(0);
});

test('a wake lock that is refused or taken back is asked for at the next gesture, until play stops', async () => {
  const locks = [];
  const request = vi.fn(async () => {
    const lock = { released: false, release: () => (lock.released = true) };
    locks.push(lock);
    return lock;
  });
  request.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  vi.stubGlobal('navigator', { wakeLock: { request } });
  async function heldAfterTap() {
    fire('pointerup');
    fire('click');
    await vi.runAllTimersAsync();
    return locks.map(({ released }) => !released);
  }

  const stop = (await import('../../src/platform/wake-lock.ts')).keepAwake();
  expect(await heldAfterTap()).toEqual([true]);
  locks[0].release();
  expect(await heldAfterTap()).toEqual([false, true]);
  stop();
  expect(await heldAfterTap()).toEqual([false, false]);
});

test('on iOS the Back guard waits for a tap, since one pushed without would be skipped', async () => {
  const [userActivation, pushed] = [{ isActive: false }, []];
  vi.stubGlobal('navigator', { standalone: false, maxTouchPoints: 5, userActivation });
  vi.stubGlobal('history', { state: null, pushState: (state) => pushed.push((history.state = state)) });
  (await import('../../src/platform/interruptions.ts')).catchBack();
  fire('pointerup');
  expect(pushed).toHaveLength(0);
  userActivation.isActive = true;
  fire('pointerup');
  fire('click');
  expect(pushed).toHaveLength(1);
});

test('a key is not left held by ⌘, which hides its release', async () => {
  const { followKeys } = await import('../../src/platform/input/held-keys.ts');
  const isHeld = followKeys({ KeyD: 'right' }, () => {}, new AbortController().signal);
  fire('keydown', { code: 'KeyD', key: 'd' });
  expect(isHeld('right')).toBe(true);
  fire('keydown', { code: 'MetaLeft', key: 'Meta', metaKey: true });
  expect(isHeld('right')).toBe(false);
});

test('a key that one game has moved keeps its usual job in the others', async () => {
  const { followKeys } = await import('../../src/platform/input/held-keys.ts');
  const { moveKeys, usualKeyOf } = await import('../../src/platform/input/key-map.ts');
  const jobs = () => ['Space', 'KeyK', 'KeyE'].map((code) => usualKeyOf({ code }));
  moveKeys({ KeyK: 'Space', KeyW: 'KeyE' });
  const game = new AbortController();
  followKeys({ KeyK: 'jump' }, () => {}, game.signal);
  expect(jobs()).toEqual(['KeyK', '', 'KeyW']);
  game.abort();
  expect(jobs()).toEqual(['Space', 'KeyK', 'KeyW']);
});
