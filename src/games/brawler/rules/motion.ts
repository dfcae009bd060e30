import { loopAction } from './frames.ts';
import { clamp, keptInView, isInView } from './geometry.ts';
import { FLOOR, type Actor, type Brawl } from './state.ts';

/** Pixels in each tick. */
export const WALK_PX = 150 / 60;
export const DEPTH_PACE = 0.6;
export const RUN_PACE = 2;
export const JUMP_RISE_PX = 10.5;
export const GRAVITY_PX = 0.5;
const HERO_MARGIN_PX = 20;
export const ENEMY_MARGIN_PX = 40;

/** Moves along a direction, which is cut to length 1 so that a diagonal is no faster. */
export function step(actor: Actor, x: number, y: number, pace: number): void {
  const stridePx = (WALK_PX * actor.stats.pace * pace) / Math.max(1, Math.sqrt(x * x + y * y));
  actor.x += x * stridePx;
  actor.y += y * stridePx * DEPTH_PACE;
}

/** Walks to a spot. It sets off only for one beyond `slackPx`, so that it does not shuffle. */
export function walkTo(brawl: Brawl, actor: Actor, x: number, y: number, slackPx: number): void {
  const stridePx = WALK_PX * actor.stats.pace;
  const across = x - actor.x;
  const down = (clamp(y, FLOOR.top, FLOOR.bottom) - actor.y) / DEPTH_PACE;
  const isThere = Math.abs(across) + Math.abs(down) <= (actor.action === 'stand' ? slackPx : 1);
  loopAction(brawl, actor, isThere ? 'stand' : 'move');
  if (!isThere) step(actor, clamp(across / stridePx, -1, 1), clamp(down / stridePx, -1, 1), 1);
}

export const isAirborne = (actor: Actor): boolean => actor.height > 0 || actor.rise > 0;

/** One tick of flight. True if it ends on the floor. */
export function fly(body: Pick<Actor, 'height' | 'rise'>): boolean {
  body.height = Math.max(0, body.height + body.rise);
  body.rise = body.height > 0 ? body.rise - GRAVITY_PX : 0;
  return body.height === 0;
}

/** How long a flight from here will last. */
export function flightTicksOf({ height, rise }: Pick<Actor, 'height' | 'rise'>): number {
  const trial = { height, rise };
  let ticks = 1;
  while (!fly(trial)) ticks++;
  return ticks;
}

export function slide(actor: Actor): void {
  actor.x += actor.drift.x;
  actor.y += actor.drift.y;
}

export function keepInBounds(brawl: Brawl, actor: Actor): void {
  actor.y = clamp(actor.y, FLOOR.top, FLOOR.bottom);
  actor.x = clamp(actor.x, 0, brawl.mapWidth);
  if (actor.team === 'hero') actor.x = keptInView(brawl, actor.x, HERO_MARGIN_PX);
  else if (brawl.camera.locked && actor.hasEntered) actor.x = keptInView(brawl, actor.x, ENEMY_MARGIN_PX);
  // One that the camera has left behind must walk in again, rather than jump in at the next lock.
  else actor.hasEntered = isInView(brawl, actor.x, ENEMY_MARGIN_PX);
}
