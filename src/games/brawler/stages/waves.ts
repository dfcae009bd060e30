import { OFF_STAGE_PX } from '../rules/geometry.ts';
import type { Entry, Troop } from '../rules/setup.ts';
import { VIEW } from '../rules/state.ts';

/** Who comes from the right, and who from the left. */
type Wave = readonly [ahead: readonly Troop[], behind?: readonly Troop[]];

/** Each starts a little further out, so that they arrive one by one. */
const FILE_GAP_PX = 45;
const LANES = [345, 290, 410, 320, 380];

function entriesOf([ahead, behind = []]: Wave, centreX: number, triggerX: number, locks: boolean): Entry[] {
  const file = (troops: readonly Troop[], side: number) =>
    troops.map((troop, index) => ({
      troop,
      x: centreX + side * (VIEW.width / 2 + OFF_STAGE_PX + index * FILE_GAP_PX),
    }));
  return [...file(ahead, 1), ...file(behind, -1)].map((entry, index, all) => ({
    ...entry,
    y: LANES[index % LANES.length] ?? 0,
    triggerX,
    locks: locks && index === all.length - 1,
  }));
}

/** Enemies met on the road, who leave the camera free. */
export const patrol = (x: number, ...wave: Wave): Entry[] => entriesOf(wave, x, x, false);

/** A camera lock. Later waves are triggered from the view's left edge, so each follows the last at once. */
export const ambush = (x: number, ...waves: readonly Wave[]): Entry[] =>
  waves.flatMap((wave, index) => entriesOf(wave, x, index === 0 ? x : x - VIEW.width / 2, true));
