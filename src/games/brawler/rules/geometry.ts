import { VIEW, type Brawl, type Fighter, type Place } from './state.ts';

/** Blows land across less than this difference in `y`. */
export const DEPTH_PX = 30;

/** An enemy is brought on this far outside the view. */
export const OFF_STAGE_PX = 70;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const forwardOf = ({ facing }: Pick<Fighter, 'facing'>): number => (facing === 'right' ? 1 : -1);

/** How far `place` is in front of the fighter. Behind is negative. */
export const aheadOf = (fighter: Fighter, place: Place): number => (place.x - fighter.x) * forwardOf(fighter);

export const placeOf = ({ x, y, height }: Place): Place => ({ x, y, height });

export const sharesDepth = (one: Place, other: Place, depthPx = DEPTH_PX): boolean =>
  Math.abs(one.y - other.y) < depthPx;

export const isInView = ({ camera }: Brawl, x: number, marginPx = 0): boolean =>
  x >= camera.x + marginPx && x <= camera.x + VIEW.width - marginPx;

export const keptInView = ({ camera }: Brawl, x: number, marginPx: number): number =>
  clamp(x, camera.x + marginPx, camera.x + VIEW.width - marginPx);

/** Half way between the heroes: what the camera follows, and what sets off a wave. */
export const partyXOf = ({ heroes }: Brawl): number =>
  heroes.reduce((sum, { x }) => sum + x, 0) / heroes.length;

export const facingOf = (x: number): Fighter['facing'] => (x > 0 ? 'right' : 'left');

/** Turns to face along `x`, unless that is 0. */
export function face(fighter: Fighter, x: number): void {
  if (x !== 0) fighter.facing = facingOf(x);
}
