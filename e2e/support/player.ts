import { expect } from '@playwright/test';

const FRAME_MS = 16;
const LONGEST_FRAME_MS = 240;
const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

export async function stopClock(context, time = '2027-03-01T12:00:00') {
  await context.clock.install({ time: new Date(time).getTime() - 3_600_000 });
  await context.clock.pauseAt(time);
}

/** Plays one page through its real controls. Time stands still until a method lets it pass. */
export class Player {
  readonly page;
  readonly url;

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Goes to a link, without waiting for a game. */
  async visit(hash = '') {
    await this.page.goto(this.url + hash);
  }

  /** Loads the app afresh at a link, and waits for its game. */
  async open(hash = '') {
    await this.page.goto('about:blank');
    await this.visit(hash);
    await this.gameShown();
  }

  async reload() {
    await this.page.reload();
    await this.gameShown();
  }

  async gameShown() {
    await expect.poll(() => this.page.evaluate(() => !!window.papercoil?.state())).toBe(true);
    // The cards, the saving and the gamepads load after the first frame.
    for (const late of ['#cards > *', '#overlays > *'])
      await this.page.locator(late).first().waitFor({ state: 'attached' });
    await this.wait(FRAME_MS);
  }

  state() {
    return this.page.evaluate(() => window.papercoil.state());
  }

  async phase() {
    return (await this.state()).phase;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(KEYS[key] ?? key);
  }

  /** Passes in few, long frames, since each is slow to draw in software. */
  async wait(ms) {
    for (let left = ms; left > 0; left -= LONGEST_FRAME_MS) {
      await this.page.clock.runFor(FRAME_MS);
      await this.page.clock.fastForward(Math.max(0, Math.min(left, LONGEST_FRAME_MS) - FRAME_MS));
    }
  }

  /** Lets frames pass until the state is as wanted. */
  async until(isWanted) {
    for (let waits = 0; waits < 1000; waits++) {
      const state = await this.state();
      if (isWanted(state)) return state;
      await this.wait(Math.max(FRAME_MS, (state.stepMs ?? LONGEST_FRAME_MS) - FRAME_MS));
    }
    throw new Error(`The game never reached ${String(isWanted)}.`);
  }

  /** The heading after each of the next steps. */
  async headings(count) {
    const { step: from } = await this.state();
    const headings = [];
    while (headings.length < count) {
      headings.push((await this.until(({ step }) => step > from + headings.length)).snakes[0].heading);
    }
    return headings;
  }

  /** Steers to the food by the keyboard, until the score is reached. */
  async eat(score) {
    for (let state = await this.state(); state.score < score;) {
      await this.press(towardFood(state));
      const from = state.step;
      state = await this.until(({ step }) => step > from);
    }
  }

  /** Runs straight on into a crash, and waits until the result is filed and takes input. */
  async crash() {
    await this.until(({ phase }) => phase === 'over');
    await this.wait(500);
    await this.stored();
  }

  /** Playwright keeps every page visible, so this says what the browser would. */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  picture() {
    return this.page.locator('#board').screenshot({ mask: [this.page.locator('.card')], maskColor: '#000' });
  }

  /** Every entry of the database, once the writes that have begun are done. */
  stored() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open('papercoil'))).transaction('entries').objectStore('entries');
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      return keys.map((key, index) => [key, values[index]]);
    });
  }

  /** Puts keys and their values straight into the database, which the app must have made. */
  store(entries) {
    return this.page.evaluate(async (all) => {
      const opened = await new Promise((resolve) => (indexedDB.open('papercoil').onsuccess = resolve));
      const transaction = opened.target.result.transaction('entries', 'readwrite');
      for (const [key, value] of all) transaction.objectStore('entries').put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }, entries);
  }

  /** Plays to a score and crashes. Gives the last state. */
  async finishRun(hash, score) {
    await this.open(hash);
    await this.eat(score);
    await this.crash();
    await this.button('Play again').waitFor();
    return this.state();
  }

  async sharedLink() {
    await this.button('Share').tap();
    const url = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.button('Close').tap();
    return new URL(url).hash;
  }

  /** Fires the WebGL context's `lost` or `restored`, and waits until the page has heard. */
  setContext(state) {
    return this.page.evaluate(async (wanted) => {
      const canvas = document.querySelector('#stage');
      window.gpu ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const heard = new Promise((resolve) =>
        canvas.addEventListener(`webglcontext${wanted}`, resolve, { once: true }),
      );
      if (wanted === 'lost') gpu.loseContext();
      else gpu.restoreContext();
      await heard;
    }, state);
  }

  /** Presses and releases gamepad buttons, by their numbers in the standard mapping. */
  async padPress(...indexes) {
    for (const index of indexes.flatMap((each) => [each, -1])) {
      const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === index }));
      await this.page.evaluate(
        (pad) => {
          navigator.getGamepads = () => [pad];
          dispatchEvent(new Event('gamepadconnected'));
        },
        { index: 0, buttons, axes: [0, 0] },
      );
      await this.wait(48);
    }
  }

  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    this.fingers = points.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: this.fingers });
  }

  /** Taps a button with a second finger, while the first stays down. */
  async tapBeside(resting, name) {
    await this.touch('touchStart', resting, await this.centreOf(name));
    await this.liftSecondFinger();
  }

  liftSecondFinger() {
    return this.devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [this.fingers[1]],
    });
  }

  /** Puts a finger down and draws each leg in small moves. The finger stays down. */
  async drag([x, y], ...legs) {
    await this.touch('touchStart', [x, y]);
    for (const [dx, dy] of legs) {
      const moves = Math.ceil(Math.hypot(dx, dy) / 6);
      for (let move = 0; move < moves; move++)
        await this.touch('touchMove', [(x += dx / moves), (y += dy / moves)]);
    }
  }

  async swipe(from, ...legs) {
    await this.drag(from, ...legs);
    await this.touch('touchEnd');
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }
}

function towardFood({ snakes: [{ cells }], foods: [food], walls, width, height }) {
  const [x, y] = cells[0];
  const ways = { up: [x, y - 1], right: [x + 1, y], down: [x, y + 1], left: [x - 1, y] };
  const cost = ([column, row]) => {
    const isTaken = [...cells, ...walls].some((cell) => cell[0] === column && cell[1] === row);
    const isOutside = column < 0 || row < 0 || column >= width || row >= height;
    return isTaken || isOutside ? width * height : Math.abs(column - food[0]) + Math.abs(row - food[1]);
  };
  return Object.keys(ways).toSorted((a, b) => cost(ways[a]) - cost(ways[b]))[0];
}
