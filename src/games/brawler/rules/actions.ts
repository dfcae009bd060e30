import { boonsOf } from './boons.ts';
import { advanceFrame, begin, frameOf, isAttack, isFree, phaseOf, showFrame } from './frames.ts';
import { forwardOf, placeOf } from './geometry.ts';
import { letFly } from './grab.ts';
import { summon } from './hazards.ts';
import { shootArrow } from './items.ts';
import { continueFall, standUp } from './knock-down.ts';
import { fly, isAirborne, slide } from './motion.ts';
import type { Action } from './move.ts';
import { callEscort } from './spawn.ts';
import type { Actor, Brawl } from './state.ts';

const HIT_STUN_TICKS = 20;
const FLINCH_TICKS = 4;
const STAGGER_TICKS = 100;
/** A jump shows its middle frame while it rises or falls slower than this. */
const HANG_PX = 2.5;

type Continuation = (brawl: Brawl, actor: Actor) => void;

function showJump(brawl: Brawl, actor: Actor): void {
  const frame = actor.rise > HANG_PX ? 0 : actor.rise < -HANG_PX ? 2 : 1;
  if (frame !== actor.frame) showFrame(brawl, actor, frame);
}

function loopFrames(brawl: Brawl, actor: Actor): void {
  if (!advanceFrame(brawl, actor)) showFrame(brawl, actor, 0);
}

/** Does whatever the frame that has just begun sets off. */
function strike(brawl: Brawl, actor: Actor): void {
  const { shoots, throws, summons } = frameOf(brawl, actor)!;
  const hero = brawl.heroes[actor.id];
  if (shoots) shootArrow(brawl, actor);
  if (throws && hero) letFly(brawl, hero);
  if (summons === 'escort') callEscort(brawl, actor);
  else if (summons) summon(brawl, summons, actor);
}

function continueAttack(brawl: Brawl, actor: Actor): void {
  if (actor.action === 'leap' && isAirborne(actor)) slide(actor);
  if (actor.frameTicks < actor.frameLength) return;
  const wasWindingUp = phaseOf(brawl, actor) === 'windUp';
  if (!advanceFrame(brawl, actor)) return begin(brawl, actor, isAirborne(actor) ? 'jump' : 'stand');
  strike(brawl, actor);
  if (!wasWindingUp || phaseOf(brawl, actor) !== 'active') return;
  brawl.events.push({ type: 'swung', fighter: actor.id });
  const hero = brawl.heroes[actor.id];
  if (hero) for (const { onSwing } of boonsOf(brawl)) onSwing?.(brawl, hero);
}

const CONTINUATIONS: Partial<Record<Action, Continuation>> = {
  hurt(brawl, actor) {
    if (actor.actionTicks <= FLINCH_TICKS) slide(actor);
    if (actor.actionTicks >= HIT_STUN_TICKS && !isAirborne(actor)) begin(brawl, actor, 'stand');
    else advanceFrame(brawl, actor);
  },
  stagger(brawl, actor) {
    if (actor.actionTicks >= STAGGER_TICKS) begin(brawl, actor, 'stand');
    else loopFrames(brawl, actor);
  },
  roll(brawl, actor) {
    slide(actor);
    if (!advanceFrame(brawl, actor)) begin(brawl, actor, 'stand');
  },
  recover(brawl, actor) {
    if (!advanceFrame(brawl, actor)) standUp(brawl, actor);
  },
  draw(brawl, actor) {
    const { frame } = actor;
    advanceFrame(brawl, actor);
    if (actor.frame > frame) brawl.events.push({ type: 'drewBow', fighter: actor.id });
  },
};

/** One more tick of whatever the fighter is doing. */
export function continueAction(brawl: Brawl, actor: Actor): void {
  actor.actionTicks++;
  actor.frameTicks = Math.min(actor.frameTicks + 1, actor.frameLength);
  if (actor.safeTicks > 0) actor.safeTicks--;
  if (actor.action === 'fall') return continueFall(brawl, actor);
  if (actor.action !== 'held' && isAirborne(actor) && fly(actor)) {
    brawl.events.push({ type: 'landed', ...placeOf(actor) });
    if (actor.action === 'jump' || actor.action === 'jumpAttack') return begin(brawl, actor, 'stand');
  }
  if (isAttack(actor.action)) continueAttack(brawl, actor);
  else if (isFree(actor)) loopFrames(brawl, actor);
  else CONTINUATIONS[actor.action]?.(brawl, actor);
  if (actor.action === 'jump') showJump(brawl, actor);
}

/** A frame that is held longer covers no more ground. */
export function lunge(brawl: Brawl, actor: Actor): void {
  const frame = frameOf(brawl, actor);
  if (frame?.advance) actor.x += (forwardOf(actor) * frame.advance * frame.ticks) / actor.frameLength;
}
