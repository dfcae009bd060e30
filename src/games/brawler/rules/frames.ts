import { ATTACKS, type Action, type Attack, type Frame } from './move.ts';
import type { Actor, Brawl, Fighter } from './state.ts';

const BOWSHOT_PX = 520;

export const isAttack = (action: Action): action is Attack => ATTACKS.includes(action as Attack);

/** On its feet, and in the middle of nothing. */
export const isFree = ({ action }: Fighter): boolean =>
  action === 'stand' || action === 'move' || action === 'run' || action === 'raise';

export const framesOf = (brawl: Brawl, fighter: Fighter, action = fighter.action): readonly Frame[] =>
  brawl.setup.moves[fighter.kind]![action];

export const frameOf = (brawl: Brawl, fighter: Fighter): Frame | undefined =>
  framesOf(brawl, fighter)[fighter.frame];

export const strikes = ({ hit, shoots, throws, summons }: Frame): boolean =>
  Boolean(hit ?? shoots ?? throws ?? summons);

export const windUpOf = (frames: readonly Frame[]): readonly Frame[] =>
  frames.slice(0, Math.max(0, frames.findIndex(strikes)));

export const ticksOf = (frames: readonly Frame[]): number =>
  frames.reduce((sum, frame) => sum + frame.ticks, 0);

export function phaseOf(brawl: Brawl, fighter: Fighter): 'windUp' | 'active' | 'recovery' | undefined {
  if (!isAttack(fighter.action)) return undefined;
  const frames = framesOf(brawl, fighter);
  if (fighter.frame < frames.findIndex(strikes)) return 'windUp';
  return fighter.frame > frames.findLastIndex(strikes) ? 'recovery' : 'active';
}

/** How far ahead an attack's hit boxes get, counting the ground that it covers. */
export function reachOf(frames: readonly Frame[]): number {
  let coveredPx = 0;
  let reachPx = 0;
  for (const { advance = 0, ticks, hit, shoots } of frames) {
    if (shoots) return BOWSHOT_PX;
    coveredPx += advance * ticks;
    if (hit) reachPx = Math.max(reachPx, coveredPx + hit.right);
  }
  return reachPx;
}

/** The last frame of a wind-up takes all of an enemy's extra ticks, so the pose is held for the player to read. */
export function showFrame(brawl: Brawl, actor: Actor, index: number): void {
  const frames = framesOf(brawl, actor);
  const isHeld = index === frames.findIndex(strikes) - 1;
  actor.frame = index;
  actor.frameTicks = 0;
  actor.frameLength = (frames[index]?.ticks ?? 1) + (isHeld ? actor.extraWindUpTicks : 0);
}

export function begin(brawl: Brawl, actor: Actor, action: Action, extraWindUpTicks = 0): void {
  actor.action = action;
  actor.actionTicks = 0;
  actor.extraWindUpTicks = extraWindUpTicks;
  actor.struck = [];
  actor.hasLanded = false;
  showFrame(brawl, actor, 0);
}

/** Moves on once a frame has had its time. False if that was the last. */
export function advanceFrame(brawl: Brawl, actor: Actor): boolean {
  if (actor.frameTicks < actor.frameLength) return true;
  if (actor.frame === framesOf(brawl, actor).length - 1) return false;
  showFrame(brawl, actor, actor.frame + 1);
  return true;
}

/** Begins a looping action, unless it is already under way. */
export function loopAction(brawl: Brawl, actor: Actor, action: Action): void {
  if (actor.action !== action) begin(brawl, actor, action);
}
