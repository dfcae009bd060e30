import { begin, framesOf, isFree, keepUp, reachOf, ticksOf, windUpOf } from './frames.ts';
import { aheadOf, clamp, face, isInView, keptInView } from './geometry.ts';
import { ENEMY_MARGIN_PX, walkTo } from './motion.ts';
import { roll } from './random.ts';
import type { Mind, Tactic } from './setup.ts';
import type { Actor, Brawl } from './state.ts';
import { surround } from './surround.ts';

const WIND_UP_TICKS = { least: 24, most: 36 } as const;
/** How nearly it lines up with the hero before it attacks. */
const AIM_PX = 14;
const ENTRY_DEPTH_PX = ENEMY_MARGIN_PX + 10;

function signal(brawl: Brawl, enemy: Actor, tactic: Tactic): void {
  const wanted = tactic.windUpTicks + brawl.setup.challenge.extraWindUpTicks;
  const tableTicks = ticksOf(windUpOf(framesOf(brawl, enemy, tactic.action)));
  const extraTicks = clamp(wanted, WIND_UP_TICKS.least, WIND_UP_TICKS.most) - tableTicks;
  begin(brawl, enemy, tactic.action, Math.max(0, extraTicks));
  brawl.events.push({ type: 'signalled', fighter: enemy.id });
}

/** Nobody sets about a hero who is down, or only just up. */
function mayAttack(brawl: Brawl, enemy: Actor): boolean {
  const [hero] = brawl.fighters;
  const isOpen = hero.action !== 'fall' && hero.safeTicks < WIND_UP_TICKS.least;
  return isOpen && isInView(brawl, enemy.x, ENEMY_MARGIN_PX);
}

function closeIn(brawl: Brawl, enemy: Actor, tactic: Tactic): void {
  const [hero] = brawl.fighters;
  const rangePx = reachOf(framesOf(brawl, enemy, tactic.action));
  const aheadPx = aheadOf(enemy, hero);
  if (aheadPx >= 0 && aheadPx <= rangePx && Math.abs(hero.y - enemy.y) <= AIM_PX) {
    enemy.intent.attacksMade++;
    return signal(brawl, enemy, tactic);
  }
  const x = clamp(enemy.x, hero.x - rangePx + AIM_PX, hero.x + rangePx - AIM_PX);
  walkTo(brawl, enemy, keptInView(brawl, x, ENEMY_MARGIN_PX), hero.y, 1);
}

function watchHero(brawl: Brawl, enemy: Actor, mind: Mind): void {
  const [hero] = brawl.fighters;
  const { intent } = enemy;
  intent.turnedTicks = aheadOf(enemy, hero) < 0 ? intent.turnedTicks + 1 : 0;
  if (intent.turnedTicks > mind.turnTicks) face(enemy, hero.x - enemy.x);
}

/** On the tick that an attack ends: follows it up, or hands back the token and rests. */
export function endAttack(brawl: Brawl, enemy: Actor): void {
  const { intent, troop } = enemy;
  const followUp = intent.tactic?.followUp;
  if (followUp && mayAttack(brawl, enemy)) {
    intent.tactic = followUp;
    face(enemy, brawl.fighters[0].x - enemy.x);
    return signal(brawl, enemy, followUp);
  }
  intent.tactic = null;
  intent.restTicks =
    Math.round((troop.mind?.restTicks ?? 0) * brawl.setup.challenge.rest) + roll(brawl, 0, 30);
}

export function think(brawl: Brawl, enemy: Actor): void {
  const { mind } = enemy.troop;
  if (!mind || !isFree(enemy)) return;
  const { still } = brawl.setup;
  if (!still) watchHero(brawl, enemy, mind);
  // Even a still enemy comes in during a lock, or the lock could never open.
  if (!enemy.hasEntered && (!still || brawl.camera.locked))
    walkTo(brawl, enemy, keptInView(brawl, enemy.x, ENTRY_DEPTH_PX), enemy.y, 1);
  else if (still) keepUp(brawl, enemy, 'stand');
  else if (enemy.intent.tactic && mayAttack(brawl, enemy)) closeIn(brawl, enemy, enemy.intent.tactic);
  else surround(brawl, enemy, mind);
}
