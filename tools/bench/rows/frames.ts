import { frameCost, playOn } from '../frame-cost.ts';
import { GAME, type Lab, type Phone, STOCK } from '../lab.ts';
import { type Group, ratioOf } from '../row.ts';

const CLASSIC = `${GAME}#/snake?seed=1`;
const longSnake = (length: number) => `/long-snake/long-snake.html#${length}`;

export const frames: Group = async function* (lab) {
  yield {
    measure: 'frames from input to a visible turn',
    target: 1,
    value: await framesToTurn(lab),
    unit: '',
  };

  const cost = await lab.medians({
    ours: frameCost(lab, CLASSIC, playOn),
    stock: frameCost(lab, STOCK),
    // A real key lets the music start.
    journey: frameCost(
      lab,
      `${GAME}#/journey/1`,
      async (phone) => (await phone.page.keyboard.press('ArrowRight'), playOn(phone)),
    ),
    long: frameCost(lab, longSnake(30_000)),
    short: frameCost(lab, longSnake(3)),
  });
  yield {
    measure: 'main thread for a frame of play, against stock',
    target: 1,
    ...ratioOf(cost.ours, cost.stock),
  };
  yield {
    measure: 'a frame of a Journey level, with music and retries, against Classic',
    ...ratioOf(cost.journey, cost.ours),
  };
  yield {
    measure: 'a frame with 30,000 segments, against 3',
    target: 1.2,
    ...ratioOf(cost.long, cost.short),
  };
  yield {
    measure: 'draw calls in a Classic frame',
    target: 3,
    value: await drawCalls(lab, CLASSIC),
    unit: '',
  };
  yield {
    measure: 'draw calls with 30,000 segments',
    target: 3,
    value: await drawCalls(lab, longSnake(30_000)),
    unit: '',
  };
  yield { measure: 'frames while paused or on a menu', target: 0, value: await idleFrames(lab), unit: '' };
  const longest = await lab.medians({
    ours: () => longestTaskMs(lab, CLASSIC, playOn),
    stock: () => longestTaskMs(lab, STOCK),
  });
  yield {
    measure: 'longest task in 8 s of play, CPU slowed, against stock',
    target: 1,
    ...ratioOf(longest.ours, longest.stock),
  };
};

/** Plays one seed twice, with and without a turn in mid-step, and finds the first frame that differs. */
async function framesToTurn(lab: Lab): Promise<number> {
  const film = (key: string) =>
    lab.withPhone({ frames: 'held' }, async ({ open, page }) => {
      await open(CLASSIC);
      await page.keyboard.press('ArrowRight');
      await page.evaluate(() => probe.pass(23, 16));
      await page.keyboard.press(key);
      return page.evaluate(() =>
        Array.from(
          { length: 12 },
          () => (probe.pass(1, 16), document.querySelector<HTMLCanvasElement>('#stage')!.toDataURL()),
        ),
      );
    });
  const [straight, turning] = [await film('ArrowRight'), await film('ArrowUp')];
  return straight.findIndex((picture, frame) => picture !== turning[frame]) + 1 || Infinity;
}

export function drawCalls(lab: Lab, path: string): Promise<number> {
  return lab.withPhone({ frames: 'held' }, async ({ open, page }) => {
    await open(path);
    return page.evaluate(() => {
      probe.press('ArrowRight');
      return Math.max(
        ...Array.from({ length: 60 }, () => ((probe.drawCalls = 0), probe.pass(1, 16), probe.drawCalls)),
      );
    });
  });
}

function idleFrames(lab: Lab): Promise<number> {
  return lab.withPhone({ frames: 'real' }, async ({ open, page }) => {
    await open(CLASSIC);
    await page.keyboard.press('ArrowRight');
    let count = 0;
    for (const name of ['Pause', 'Menu']) {
      await page.getByRole('button', { name }).dispatchEvent('click');
      await page.waitForTimeout(1000);
      await page.evaluate(() => (probe.frames = 0));
      await page.waitForTimeout(1000);
      count += await page.evaluate(() => probe.frames);
    }
    return count;
  });
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Processor time, in µs. */
  tdur?: number;
}

export function longestTaskMs(
  lab: Lab,
  path: string,
  begin?: (phone: Phone) => Promise<unknown>,
  slowCpu = true,
): Promise<number> {
  return lab.withPhone({ frames: 'real', pixelRatio: 1, slowCpu }, async (phone) => {
    await phone.open(path);
    await phone.page.waitForTimeout(1000);
    await begin?.(phone);
    await phone.page.waitForTimeout(1000);
    await lab.browser.startTracing(phone.page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await phone.page.waitForTimeout(8000);
    const { traceEvents } = JSON.parse(String(await lab.browser.stopTracing())) as {
      traceEvents: TraceEvent[];
    };
    const main = traceEvents.find(({ name }) => name === 'FireAnimationFrame')!;
    const tasks = traceEvents.filter(
      ({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid,
    );
    return Math.max(...tasks.map(({ tdur = 0 }) => tdur / 1000));
  });
}
