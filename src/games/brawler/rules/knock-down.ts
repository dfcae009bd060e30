import { begin, showFrame } from './frames.ts';
import { face, forwardOf, placeOf } from './geometry.ts';
import { fly } from './motion.ts';
import type { Actor, Brawl } from './state.ts';

const FRAME = { arc: 0, bounce: 1, lying: 2, rising: 3 } as const;
const THROW_PX = 80;
const ARC_RISE_PX = 6;
const BOUNCE_RISE_PX = 2.5;
const LYING_TICKS = 50;
const SAFE_TICKS = { hero: 60, enemy: 15 } as const;

/** Turns the victim toward the blow and throws it back. */
export function knockDown(brawl: Brawl, victim: Actor, towardBlow: number): void {
  begin(brawl, victim, 'fall');
  face(victim, towardBlow);
  victim.rise = ARC_RISE_PX;
  const trial = { height: victim.height, rise: victim.rise };
  let flightTicks = 1;
  while (!fly(trial)) flightTicks++;
  victim.drift = (-forwardOf(victim) * THROW_PX) / flightTicks;
}

/** A beaten enemy, which leaves the field. */
export const isGone = (actor: Actor): boolean =>
  actor.team === 'enemy' &&
  actor.hp <= 0 &&
  actor.frame === FRAME.lying &&
  actor.frameTicks >= LYING_TICKS / 2;

function loseLife(brawl: Brawl, hero: Actor): void {
  brawl.events.push({ type: 'defeated', ...placeOf(hero) });
  brawl.lives--;
  if (brawl.lives > 0) hero.hp = hero.maxHp;
  else brawl.end = 'defeated';
}

export function continueFall(brawl: Brawl, actor: Actor): void {
  if (actor.frame <= FRAME.bounce) {
    actor.x += actor.drift;
    if (!fly(actor)) return;
    actor.drift = 0;
    showFrame(brawl, actor, actor.frame + 1);
    if (actor.frame === FRAME.lying) actor.frameLength = LYING_TICKS;
    else {
      actor.rise = BOUNCE_RISE_PX;
      brawl.events.push({ type: 'landed', ...placeOf(actor) });
    }
  } else if (actor.frameTicks < actor.frameLength) return;
  else if (actor.frame === FRAME.lying) {
    if (actor.hp <= 0) loseLife(brawl, actor);
    if (!brawl.end) showFrame(brawl, actor, FRAME.rising);
  } else {
    begin(brawl, actor, 'stand');
    actor.safeTicks = SAFE_TICKS[actor.team];
  }
}
