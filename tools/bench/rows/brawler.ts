import { frameCost } from '../frame-cost.ts';
import type { Group } from '../row.ts';
import { drawCalls } from './frames.ts';

const MELEE = '/melee/melee.html';

export const brawler: Group = async function* (lab) {
  // The whole of the main thread's time, so the script's own is no more.
  const { frameMs } = await lab.medians({ frameMs: frameCost(lab, MELEE) });
  yield {
    measure: 'brawler, 12 fighters, main thread for each frame',
    must: 2,
    aim: 1,
    value: frameMs,
    unit: ' ms',
  };
  yield {
    measure: 'draw calls in a brawler frame',
    must: 6,
    aim: 2,
    value: await drawCalls(lab, MELEE),
    unit: '',
  };
};
