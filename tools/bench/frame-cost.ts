import type { Lab, Phone } from './lab.ts';

const WARM_UP_MS = 2500;
const SAMPLE_MS = 3000;

export const playOn = ({ page }: Phone) => page.evaluate(() => probe.playOn());

/** A measure of the main thread's processor time for each real frame, in ms. */
export function frameCost(lab: Lab, path: string, begin?: (phone: Phone) => Promise<unknown>) {
  // At a higher ratio, software WebGL would leave too few frames to count.
  return () =>
    lab.withPhone({ frames: 'real', pixelRatio: 1 }, async (phone) => {
      const read = async () => ({
        ms: 1000 * (await phone.metric('TaskDuration')),
        frames: await phone.page.evaluate(() => probe.frames),
      });
      await phone.open(path);
      await begin?.(phone);
      await phone.page.waitForTimeout(WARM_UP_MS);
      const before = await read();
      await phone.page.waitForTimeout(SAMPLE_MS);
      const after = await read();
      return (after.ms - before.ms) / (after.frames - before.frames);
    });
}
