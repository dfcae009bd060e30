import { hurtBoxOf } from './boxes.ts';
import type { Command } from './controls.ts';
import { addSpirit, ATTACK_TABLE } from './damage.ts';
import { begin, framesOf, isAttack, isFree, loopAction, phaseOf, reachOf } from './frames.ts';
import { aheadOf, face, placeOf, sharesDepth } from './geometry.ts';
import type { Input } from './input.ts';
import { isAirborne, step } from './motion.ts';
import type { Action } from './move.ts';
import type { Actor, Brawl } from './state.ts';

const CHAIN_TICKS = 30;
const LIGHT_ATTACKS_IN_CHAIN = 2;
const RUN_UP_TICKS = 20;
const RUN_PACE = 2;
const JUMP_RISE_PX = 10.5;

function hasEnemyInReach(brawl: Brawl, hero: Actor): boolean {
  const reachPx = reachOf(framesOf(brawl, hero, 'attack'));
  return brawl.fighters.some((other) => {
    const box = other.team !== hero.team && hurtBoxOf(brawl, other);
    if (!box || !sharesDepth(hero, other)) return false;
    const aheadPx = aheadOf(hero, other);
    return aheadPx >= 0 && aheadPx - (box.right - box.left) / 2 < reachPx;
  });
}

/** What a command means just now, or nothing if it must wait. */
function actionFor(brawl: Brawl, hero: Actor, command: Command): Action | undefined {
  if (hero.action === 'jump') return command === 'attack' ? 'jumpAttack' : undefined;
  const cancelsHit = hero.action === 'attack' && hero.hasLanded && phaseOf(brawl, hero) === 'recovery';
  if (!isFree(hero) && !cancelsHit) return undefined;
  if (command !== 'attack') return command;
  const { runTicks, chain } = brawl.controls;
  if (runTicks >= RUN_UP_TICKS && !hasEnemyInReach(brawl, hero)) return 'dash';
  return chain >= LIGHT_ATTACKS_IN_CHAIN ? 'bigAttack' : 'attack';
}

/** The second key of a chord takes back what the first began. */
function undo(brawl: Brawl, hero: Actor): void {
  if (hero.action === 'hurt' || hero.action === 'fall') return;
  if (isAttack(hero.action)) addSpirit(brawl, ATTACK_TABLE[hero.action].cost);
  hero.height = hero.rise = 0;
  begin(brawl, hero, 'stand');
}

function runBufferedCommand(brawl: Brawl, hero: Actor, input: Input): void {
  const { controls } = brawl;
  const { buffered } = controls;
  if (!buffered) return;
  if (buffered.cancels) undo(brawl, hero);
  buffered.cancels = false;
  const action = actionFor(brawl, hero, buffered.command);
  if (!action) {
    if (!isAttack(hero.action) && buffered.ticksLeft-- === 0) controls.buffered = null;
    return;
  }
  controls.buffered = null;
  controls.undoableTick = isAirborne(hero) ? null : buffered.pressTick;
  controls.chain = action === 'attack' ? controls.chain + 1 : 0;
  controls.chainTicks = CHAIN_TICKS;
  if (action === 'jump') {
    hero.rise = JUMP_RISE_PX;
    controls.jumpPace = hero.action === 'run' ? RUN_PACE : 1;
    brawl.events.push({ type: 'jumped', ...placeOf(hero) });
  }
  if (isAttack(action)) addSpirit(brawl, -ATTACK_TABLE[action].cost);
  face(hero, input.x);
  begin(brawl, hero, action);
}

function steer(brawl: Brawl, hero: Actor, { x, y, runs }: Input): void {
  if (hero.action === 'jump' || hero.action === 'jumpAttack') step(hero, x, y, brawl.controls.jumpPace);
  if (!isFree(hero)) return;
  const isRunning = runs || brawl.controls.runsToward !== null;
  loopAction(brawl, hero, x === 0 && y === 0 ? 'stand' : isRunning ? 'run' : 'move');
  face(hero, x);
  step(hero, x, y, isRunning ? RUN_PACE : 1);
}

export function driveHero(brawl: Brawl, input: Input): void {
  const { controls } = brawl;
  const [hero] = brawl.fighters;
  if (controls.chainTicks > 0) controls.chainTicks--;
  else controls.chain = 0;
  runBufferedCommand(brawl, hero, input);
  steer(brawl, hero, input);
  controls.runTicks = hero.action === 'run' ? controls.runTicks + 1 : 0;
}
