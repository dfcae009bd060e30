import { begin, showFrame } from './frames.ts';
import { face, forwardOf, isInView, placeOf } from './geometry.ts';
import { ENEMY_MARGIN_PX, flightTicksOf, fly, slide } from './motion.ts';
import type { Actor, Brawl } from './state.ts';

export const FALL_FRAME = { arc: 0, bounce: 1, lying: 2, rising: 3 } as const;

/** How hard a blow lifts its victim, and how far it sends it. */
export const ARCS = {
  usual: { risePx: 6, distancePx: 80 },
  /** Stays in the air long enough to be hit again. */
  launch: { risePx: 9, distancePx: 80 },
  juggle: { risePx: 4.5, distancePx: 20 },
} as const;

const BOUNCE_RISE_PX = 2.5;
const LYING_TICKS = 50;
const SAFE_TICKS = { hero: 60, enemy: 15 } as const;
/** A foe that meets the edge of a locked view comes back at least this fast. */
const REBOUND_PX = 5;

/** Turns the victim toward the blow and throws it back. */
export function knockDown(
  brawl: Brawl,
  victim: Actor,
  towardBlow: number,
  arc: keyof typeof ARCS = 'usual',
): void {
  victim.juggles = victim.action === 'fall' ? victim.juggles + 1 : 0;
  victim.thrownBy = null;
  begin(brawl, victim, 'fall');
  face(victim, towardBlow);
  victim.rise = ARCS[arc].risePx;
  victim.drift = { x: (-forwardOf(victim) * ARCS[arc].distancePx) / flightTicksOf(victim), y: 0 };
}

/** A beaten enemy, which leaves the field. */
export const isGone = (actor: Actor): boolean =>
  actor.team === 'enemy' &&
  actor.hp <= 0 &&
  actor.frame === FALL_FRAME.lying &&
  actor.frameTicks >= LYING_TICKS / 2;

/** The moment for a quick recovery: the bounce, and a little after it. */
export const isLanding = ({ frame, frameTicks }: Actor): boolean =>
  frame === FALL_FRAME.bounce || (frame === FALL_FRAME.lying && frameTicks < 6);

export function standUp(brawl: Brawl, actor: Actor): void {
  begin(brawl, actor, 'stand');
  actor.safeTicks = SAFE_TICKS[actor.team];
}

/** It keeps the fight off the edges of the screen, and offers a juggle. */
function rebound(brawl: Brawl, foe: Actor): void {
  const isHemmedIn = foe.team === 'enemy' && foe.hasEntered && brawl.camera.locked;
  if (!isHemmedIn || foe.drift.x === 0 || isInView(brawl, foe.x, ENEMY_MARGIN_PX)) return;
  foe.drift = { x: -Math.sign(foe.drift.x) * REBOUND_PX, y: foe.drift.y };
  foe.rise = Math.max(foe.rise, ARCS.juggle.risePx);
  brawl.events.push({ type: 'rebounded', ...placeOf(foe) });
}

function continueFlight(brawl: Brawl, actor: Actor): void {
  slide(actor);
  rebound(brawl, actor);
  if (!fly(actor)) return;
  actor.drift = { x: 0, y: 0 };
  actor.thrownBy = null;
  showFrame(brawl, actor, actor.frame + 1);
  if (actor.frame === FALL_FRAME.lying) actor.frameLength = LYING_TICKS;
  else {
    actor.rise = BOUNCE_RISE_PX;
    brawl.events.push({ type: 'landed', ...placeOf(actor) });
  }
}

/** One with no health left goes on lying. */
export function continueFall(brawl: Brawl, actor: Actor): void {
  if (actor.frame <= FALL_FRAME.bounce) continueFlight(brawl, actor);
  else if (actor.frameTicks < actor.frameLength || actor.hp <= 0) return;
  else if (actor.frame === FALL_FRAME.lying) showFrame(brawl, actor, FALL_FRAME.rising);
  else standUp(brawl, actor);
}
