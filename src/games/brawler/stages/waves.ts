import { OFF_STAGE_PX } from '../rules/geometry.ts';
import type { Entry, Stats } from '../rules/setup.ts';
import { VIEW } from '../rules/state.ts';

/** In a wave, those listed after this come from the left. The others come from the right. */
export const BEHIND = 'behind';
type Wave = readonly (Stats | typeof BEHIND)[];

/** Each starts a little further out, so that they arrive one by one. */
const FILE_GAP_PX = 45;
const LANES = [345, 290, 410, 320, 380];

function entriesOf(wave: Wave, centreX: number, triggerX: number, locks: boolean): Entry[] {
  const enemies = wave.filter((each) => each !== BEHIND);
  const ahead = wave.includes(BEHIND) ? wave.indexOf(BEHIND) : wave.length;
  const offsetPx = (place: number) => VIEW.width / 2 + OFF_STAGE_PX + place * FILE_GAP_PX;
  return enemies.map((stats, index) => ({
    stats,
    x: centreX + (index < ahead ? offsetPx(index) : -offsetPx(index - ahead)),
    y: LANES[index % LANES.length] ?? 0,
    triggerX,
    locks: locks && index === enemies.length - 1,
  }));
}

/** Enemies met on the road, who leave the camera free. */
export const patrol = (x: number, wave: Wave): Entry[] => entriesOf(wave, x, x, false);

/** A camera lock. Later waves are triggered from the view's left edge, so each follows the last at once. */
export const ambush = (x: number, ...waves: readonly Wave[]): Entry[] =>
  waves.flatMap((wave, index) => entriesOf(wave, x, index === 0 ? x : x - VIEW.width / 2, true));
