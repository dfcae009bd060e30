import { playOn } from '../frame-cost.ts';
import { GAME, type Lab, type Phone } from '../lab.ts';
import type { Group } from '../row.ts';

export const memory: Group = async function* (lab) {
  const budget = { target: 1, unit: ' MB' };
  yield {
    measure: 'heap growth over 30 minutes of play',
    ...budget,
    value: await growthMb(lab, 'mods=peaceful&size=32x36', 30, playMinutes),
  };
  yield {
    measure: 'heap growth over 200 restarts',
    ...budget,
    value: await growthMb(lab, 'size=5x5', 200, restart),
  };
};

/** The most at any tenth of the way. One more tenth goes first, so that compiled code is not counted as growth. */
function growthMb(
  lab: Lab,
  options: string,
  times: number,
  exercise: (phone: Phone, index: number) => Promise<void>,
): Promise<number> {
  return lab.withPhone({ frames: 'held', pixelRatio: 0.5 }, async (phone) => {
    const heapMbAfter = async (from: number, to: number) => {
      for (let index = from; index < to; index++) await exercise(phone, index);
      await phone.devtools.send('HeapProfiler.collectGarbage');
      return (await phone.metric('JSHeapUsedSize')) / 1e6;
    };
    await phone.open(`${GAME}#/snake?${options}`);
    const tenth = times / 10;
    const samples = [];
    for (let done = 0; done <= times; done += tenth) samples.push(await heapMbAfter(done, done + tenth));
    return Math.max(...samples) - samples[0]!;
  });
}

async function playMinutes(phone: Phone, minute: number): Promise<void> {
  if (minute === 0) await playOn(phone);
  await phone.page.evaluate(() => probe.pass(3600, 1000 / 60));
}

async function restart({ page }: Phone): Promise<void> {
  await page.evaluate(() => {
    probe.press('ArrowUp');
    while (papercoil.state().phase === 'playing') probe.pass(1, 240);
  });
  await page.getByRole('button', { name: 'Play again', includeHidden: true }).dispatchEvent('click');
  await page.waitForTimeout(510);
}
