import type { Lab, Phone } from './lab.ts';

const WARM_UP_MS = 2500;
const SAMPLE_MS = 3000;

export const playOn = ({ page }: Phone) => page.evaluate(() => probe.playOn());

type Action = (phone: Phone) => Promise<unknown>;

interface Options {
  /** Plays as at 60 frames a second. Otherwise, when software WebGL falls behind, each frame is charged with more steps. */
  isPaced?: true;
  finish?: Action;
}

/** A measure of the main thread's processor time for each real frame, in ms. */
export function frameCost(lab: Lab, path: string, begin?: Action, { isPaced, finish }: Options = {}) {
  // At a higher ratio, software WebGL would leave too few frames to count.
  return () =>
    lab.withPhone({ frames: isPaced ? 'paced' : 'real', pixelRatio: 1 }, async (phone) => {
      const read = async () => ({
        ms: 1000 * (await phone.metric('TaskDuration')),
        frames: await phone.page.evaluate(() => probe.frames),
      });
      const wait = (ms: number) =>
        isPaced
          ? phone.page.evaluate((frames) => probe.framesDrawn(frames), (ms * 60) / 1000)
          : phone.page.waitForTimeout(ms);
      await phone.open(path);
      await begin?.(phone);
      await wait(WARM_UP_MS);
      const before = await read();
      await wait(SAMPLE_MS);
      const after = await read();
      await finish?.(phone);
      return (after.ms - before.ms) / (after.frames - before.frames);
    });
}
