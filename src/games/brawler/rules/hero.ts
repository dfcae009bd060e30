import { CHAIN_LENGTH, type Command } from './controls.ts';
import { addSpirit, BLOWS, canAfford } from './damage.ts';
import { begin, isAttack, isFree, loopAction, phaseOf } from './frames.ts';
import { face, forwardOf, placeOf } from './geometry.ts';
import { aimThrow, canThrow, pushIntoFoes } from './grab.ts';
import type { Input } from './input.ts';
import { isLanding } from './knock-down.ts';
import { isAirborne, JUMP_RISE_PX, RUN_PACE, step } from './motion.ts';
import type { Action } from './move.ts';
import { fallenBeside } from './rescue.ts';
import type { Brawl, Hero } from './state.ts';

const CHAIN_TICKS = 36;
/** A stick is often pushed far without meaning a dash, so it needs a run-up. A double tap does not. */
const RUN_UP_TICKS = 12;
/** A thumb often leaves the direction just before the other one presses Attack. */
const DASH_GRACE_TICKS = 6;
/** Longer than any tap. */
const HOLD_TICKS = 18;
const AIMING_PACE = 0.7;
const ROLL = { acrossPx: 6, depthPx: 1.9, jumpsAfterTicks: 4 } as const;
const PLUNGE_PX = -16;

const ROLLS_OUT_OF: ReadonlySet<Action> = new Set(['attack', 'bigAttack', 'dash', 'skill']);

/** A light blow that has landed can be cut short at once, and a heavy one after its follow-through. */
function isReady(brawl: Brawl, hero: Hero): boolean {
  if (isFree(hero) || hero.action === 'draw') return true;
  if (!hero.hasLanded || phaseOf(brawl, hero) !== 'recovery') return false;
  return hero.action === 'attack' || (hero.action === 'bigAttack' && hero.frame > 2);
}

export function nextBlowOf({ controls }: Hero): Action {
  if (controls.chain >= CHAIN_LENGTH - 1) return 'bigAttack';
  return controls.dashTicks > 0 && controls.chain === 0 ? 'dash' : 'attack';
}

/** What a command means just now, or nothing if it must wait. */
function actionFor(brawl: Brawl, hero: Hero, command: Command): Action | undefined {
  // S+K has Jump in it, and the player may only be steering.
  const jumps = command === 'jump' || command === 'dash';
  if (hero.action === 'jump') return command === 'attack' ? 'jumpAttack' : undefined;
  if (hero.action === 'fall') return jumps && hero.hp > 0 && isLanding(hero) ? 'recover' : undefined;
  if (hero.action === 'roll')
    return command === 'jump' && hero.actionTicks > ROLL.jumpsAfterTicks ? 'jump' : undefined;
  if (hero.action === 'grab')
    return command !== 'attack' ? command : canThrow(brawl, hero) ? 'throw' : undefined;
  if (jumps && hero.stats.talent === 'roll' && ROLLS_OUT_OF.has(hero.action)) return 'roll';
  if (command === 'jump' && hero.height === 0 && phaseOf(brawl, hero) === 'recovery') return 'jump';
  if (!isReady(brawl, hero)) return undefined;
  return command === 'attack' ? nextBlowOf(hero) : command;
}

/** The second key of a chord takes back what the first began. */
function undo(brawl: Brawl, hero: Hero): void {
  if (hero.action !== 'jump' && !isAttack(hero.action)) return;
  if (isAttack(hero.action)) addSpirit(brawl, hero, BLOWS[hero.action].cost);
  hero.rise = hero.height > 0 ? PLUNGE_PX : 0;
  begin(brawl, hero, 'stand');
}

/** With no direction held, a roll goes forward, under the foe's blade. */
function aimRoll(hero: Hero, { x, y }: Input): void {
  const length = Math.sqrt(x * x + y * y);
  const [across, down] = length === 0 ? [forwardOf(hero), 0] : [x / length, y / length];
  hero.drift = { x: across * ROLL.acrossPx, y: down * ROLL.depthPx };
}

function perform(brawl: Brawl, hero: Hero, action: Action, input: Input): void {
  const { controls } = hero;
  controls.chain = action === 'attack' ? controls.chain + 1 : 0;
  controls.chainTicks = CHAIN_TICKS;
  controls.dashTicks = 0;
  face(hero, input.x);
  if (action === 'jump') {
    hero.rise = JUMP_RISE_PX;
    controls.jumpPace = hero.action === 'run' ? RUN_PACE : 1;
    brawl.events.push({ type: 'jumped', ...placeOf(hero) });
  } else if (action === 'roll') {
    aimRoll(hero, input);
    brawl.events.push({ type: 'rolled', fighter: hero.id });
  } else if (action === 'recover') {
    hero.height = hero.rise = 0;
    brawl.events.push({ type: 'recovered', fighter: hero.id });
  } else if (isAttack(action)) addSpirit(brawl, hero, -BLOWS[action].cost);
  begin(brawl, hero, action);
}

function runQueuedCommand(brawl: Brawl, hero: Hero, input: Input): void {
  const { controls } = hero;
  const [next] = controls.queue;
  if (!next) return;
  const isFromFloor = !isAirborne(hero);
  if (next.cancels) undo(brawl, hero);
  next.cancels = false;
  const action = actionFor(brawl, hero, next.command);
  if (!action) {
    if (!isAttack(hero.action) && --next.ticksLeft === 0) controls.queue = [];
    return;
  }
  controls.queue = action === 'attack' || action === 'jump' ? controls.queue.slice(1) : [];
  // The spirit was there at the press, but the skill before it may have spent it.
  if (isAttack(action) && !canAfford(hero, action)) return;
  controls.undoableTick =
    isFromFloor && (action === 'jump' || (isAttack(action) && action !== 'throw')) ? next.pressTick : null;
  perform(brawl, hero, action, input);
}

function handleBow(brawl: Brawl, hero: Hero, input: Input): void {
  const { controls } = hero;
  if (isFree(hero) && controls.holdTicks >= HOLD_TICKS) perform(brawl, hero, 'draw', input);
  if (hero.action !== 'draw') return;
  face(hero, input.x);
  step(hero, 0, input.y, AIMING_PACE);
  if (input.holdsAttack) return;
  controls.isFullDraw = hero.frame > 0;
  perform(brawl, hero, 'shoot', input);
}

function steer(brawl: Brawl, hero: Hero, { x, y, runs }: Input): void {
  if (hero.action === 'jump' || hero.action === 'jumpAttack') step(hero, x, y, hero.controls.jumpPace);
  if (!isFree(hero)) return;
  const isRunning = runs || hero.controls.runsToward !== null;
  const atRest = fallenBeside(brawl, hero) ? 'raise' : 'stand';
  loopAction(brawl, hero, x === 0 && y === 0 ? atRest : isRunning ? 'run' : 'move');
  face(hero, x);
  step(hero, x, y, isRunning ? RUN_PACE : 1);
}

function countRunUp({ action, controls }: Hero, { x }: Input): void {
  const isRunning = action === 'run' && x !== 0;
  controls.runTicks = isRunning ? controls.runTicks + 1 : 0;
  const isReadyToDash = isRunning && (controls.runsToward !== null || controls.runTicks >= RUN_UP_TICKS);
  controls.dashTicks = isReadyToDash ? DASH_GRACE_TICKS : Math.max(0, controls.dashTicks - 1);
}

export function driveHero(brawl: Brawl, hero: Hero, input: Input): void {
  const { controls, x: fromX } = hero;
  if (controls.chainTicks > 0) controls.chainTicks--;
  else controls.chain = 0;
  runQueuedCommand(brawl, hero, input);
  if (hero.stats.talent === 'shoot') handleBow(brawl, hero, input);
  aimThrow(brawl, hero, input);
  steer(brawl, hero, input);
  pushIntoFoes(brawl, hero, fromX);
  countRunUp(hero, input);
}
