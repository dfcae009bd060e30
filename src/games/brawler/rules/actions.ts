import { begin, frameOf, framesOf, isAttack, isFree, phaseOf, showFrame } from './frames.ts';
import { forwardOf, placeOf } from './geometry.ts';
import { shootArrow } from './items.ts';
import { continueFall } from './knock-down.ts';
import { fly, isAirborne } from './motion.ts';
import type { Attack } from './move.ts';
import type { Actor, Brawl } from './state.ts';

const HIT_STUN_TICKS = 20;
const FLINCH_TICKS = 4;
/** A jump shows its middle frame while it rises or falls slower than this. */
const HANG_PX = 2.5;

function showJump(brawl: Brawl, actor: Actor): void {
  const frame = actor.rise > HANG_PX ? 0 : actor.rise < -HANG_PX ? 2 : 1;
  if (frame !== actor.frame) showFrame(brawl, actor, frame);
}

function continueAttack(brawl: Brawl, actor: Actor, attack: Attack): void {
  if (actor.frameTicks < actor.frameLength) return;
  const isLastFrame = actor.frame === framesOf(brawl, actor).length - 1;
  if (isLastFrame) return begin(brawl, actor, isAirborne(actor) ? 'jump' : 'stand');
  const wasWindingUp = phaseOf(brawl, actor) === 'windUp';
  showFrame(brawl, actor, actor.frame + 1);
  if (wasWindingUp && phaseOf(brawl, actor) === 'active')
    brawl.events.push({ type: 'swung', fighter: actor.id });
  if (frameOf(brawl, actor)?.shoots) shootArrow(brawl, actor, attack);
}

function continueHurt(brawl: Brawl, actor: Actor): void {
  if (actor.actionTicks <= FLINCH_TICKS) actor.x += actor.drift;
  if (actor.actionTicks >= HIT_STUN_TICKS && !isAirborne(actor)) begin(brawl, actor, 'stand');
  else if (actor.frameTicks >= actor.frameLength && actor.frame < framesOf(brawl, actor).length - 1)
    showFrame(brawl, actor, actor.frame + 1);
}

/** One more tick of whatever the fighter is doing. */
export function continueAction(brawl: Brawl, actor: Actor): void {
  actor.actionTicks++;
  actor.frameTicks = Math.min(actor.frameTicks + 1, actor.frameLength);
  if (actor.safeTicks > 0) actor.safeTicks--;
  if (actor.action === 'fall') return continueFall(brawl, actor);
  if (isAirborne(actor) && fly(actor)) {
    brawl.events.push({ type: 'landed', ...placeOf(actor) });
    if (actor.action !== 'hurt') return begin(brawl, actor, 'stand');
  }
  if (actor.action === 'hurt') continueHurt(brawl, actor);
  else if (isAttack(actor.action)) continueAttack(brawl, actor, actor.action);
  else if (actor.frameTicks >= actor.frameLength && isFree(actor))
    showFrame(brawl, actor, (actor.frame + 1) % framesOf(brawl, actor).length);
  if (actor.action === 'jump') showJump(brawl, actor);
}

/** A frame that is held longer covers no more ground. */
export function lunge(brawl: Brawl, actor: Actor): void {
  const frame = frameOf(brawl, actor);
  if (frame?.advance && isAttack(actor.action))
    actor.x += (forwardOf(actor) * frame.advance * frame.ticks) / actor.frameLength;
}
