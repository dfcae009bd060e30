import { frameCost } from '../frame-cost.ts';
import { type Group, figure } from '../row.ts';
import { drawCalls } from './frames.ts';

const MELEE = '/melee/melee.html';

export const brawler: Group = async function* (lab) {
  // The whole of the main thread's time, so the script's own is no more.
  const ms = await lab.medians({
    full: frameCost(lab, MELEE),
    fullEmpty: frameCost(lab, `${MELEE}?empty`),
    phone: frameCost(lab, `${MELEE}?phone`),
    phoneEmpty: frameCost(lab, `${MELEE}?phone&empty`),
  });
  // With no GPU, the browser copies every pixel of a canvas on the main thread, even an empty one's.
  const beside = (emptyMs: number) => `an empty canvas of that size takes ${figure(emptyMs)}`;
  yield {
    measure: 'brawler, 12 fighters at 800×450, main thread for each frame',
    target: 1.5,
    value: ms.full,
    unit: ' ms',
    detail: beside(ms.fullEmpty),
  };
  yield { measure: 'the same at 2000×925', value: ms.phone, unit: ' ms', detail: beside(ms.phoneEmpty) };
  yield {
    measure: 'draw calls in a brawler frame',
    target: 6,
    value: await drawCalls(lab, MELEE),
    unit: '',
  };
};
