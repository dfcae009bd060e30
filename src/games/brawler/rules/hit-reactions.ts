import { boonsOf } from './boons.ts';
import { addSpirit, type BlowKind, BLOWS, type Weight } from './damage.ts';
import { begin, isFree, phaseOf } from './frames.ts';
import { forwardOf } from './geometry.ts';
import { countBlow } from './grade.ts';
import { knockDown } from './knock-down.ts';
import { isAirborne } from './motion.ts';
import { scoreBlow } from './score.ts';
import { fromBothSides, sendFoes } from './spawn.ts';
import type { Actor, Brawl, Hero, Place } from './state.ts';

const HIT_STOP_TICKS: Readonly<Record<Weight, number>> = { light: 4, heavy: 7, super: 11 };
const BRACED_SHARE = 0.5;
const FLINCH_PX = 1.5;

export interface Blow {
  readonly kind: BlowKind;
  readonly damage: number;
  /** From the victim toward the attacker, along x: 1 or -1. */
  readonly from: number;
  readonly at: Place;
  /** Absent if a foe or a hazard dealt it. */
  readonly by?: Hero;
}

const UNBLOCKABLE: ReadonlySet<BlowKind> = new Set(['skill', 'super', 'throw', 'body', 'hazard']);

function blocks(brawl: Brawl, victim: Actor, { kind, from }: Blow): boolean {
  if (!victim.stats.guards || UNBLOCKABLE.has(kind)) return false;
  if (BLOWS[kind].weight !== 'light' && !brawl.setup.difficulty.guardsStopHeavyBlows) return false;
  return from === forwardOf(victim) && (isFree(victim) || phaseOf(brawl, victim) === 'windUp');
}

const isBraced = ({ action, stats }: Actor) => action === stats.bracesIn;

function standsFirm(brawl: Brawl, victim: Actor, { kind }: Blow): boolean {
  if (victim.action === 'stagger' || isBraced(victim)) return BLOWS[kind].weight === 'light';
  if (!victim.stats.hasSuperArmour || BLOWS[kind].cost > 0 || kind === 'body') return false;
  const phase = phaseOf(brawl, victim);
  return phase === 'windUp' || phase === 'active';
}

export function flinch(brawl: Brawl, victim: Actor, from: number): void {
  begin(brawl, victim, 'hurt');
  victim.drift = { x: -from * FLINCH_PX, y: 0 };
}

export function stagger(brawl: Brawl, boss: Actor): void {
  begin(brawl, boss, 'stagger');
  brawl.events.push({ type: 'staggered', fighter: boss.id });
}

function react(brawl: Brawl, victim: Actor, { kind, from }: Blow): void {
  const isLight = BLOWS[kind].weight === 'light';
  if (victim.action === 'fall') knockDown(brawl, victim, from, isLight ? 'juggle' : 'usual');
  else if (kind === 'body' && victim.rank !== 'plain' && !isAirborne(victim)) stagger(brawl, victim);
  else if (isLight) flinch(brawl, victim, from);
  else knockDown(brawl, victim, from, kind === 'bigAttack' && victim.team === 'enemy' ? 'launch' : 'usual');
}

function enrage(brawl: Brawl, boss: Actor): void {
  const { rage } = boss.stats;
  if (!rage || boss.isEnraged || boss.hp * 2 > boss.maxHp) return;
  boss.isEnraged = true;
  boss.stats = { ...boss.stats, ai: rage.ai, pace: rage.pace };
  boss.intent.attacksMade = 0;
  brawl.events.push({ type: 'enraged', fighter: boss.id });
  sendFoes(brawl, fromBothSides(rage.calls));
}

/** When a boss falls, so do all who fought for it. */
function defeat(brawl: Brawl, victim: Actor, from: number): void {
  brawl.score += victim.stats.points;
  knockDown(brawl, victim, from);
  if (victim.rank === 'plain') return;
  brawl.hazards = [];
  brawl.hazardPlan = null;
  for (const other of brawl.fighters) {
    if (other.team !== victim.team || other.hp <= 0) continue;
    other.hp = 0;
    defeat(brawl, other, victim.x - other.x);
  }
}

/** What boons add is summed, so that they never outgrow Survival's foes. */
function damageTo(brawl: Brawl, victim: Actor, { kind, damage, by }: Blow): number {
  const { bulk = 1, frailty = 1 } = victim.stats;
  const bonus = by ? boonsOf(brawl).reduce((sum, boon) => sum + (boon.bonus?.(kind, by, victim) ?? 0), 0) : 0;
  return Math.round(
    damage * (kind === 'throw' ? bulk : 1) * frailty * (isBraced(victim) ? BRACED_SHARE : 1) * (1 + bonus),
  );
}

function reward(brawl: Brawl, hero: Hero, victim: Actor, kind: BlowKind, damage: number): void {
  scoreBlow(brawl, victim.stats.points > 0 ? damage : 0);
  addSpirit(brawl, hero, BLOWS[kind].spirit);
  countBlow(brawl.tally, kind);
  if (victim.action === 'fall') countBlow(brawl.tally, 'juggle');
  for (const { onBlow } of boonsOf(brawl)) onBlow?.(brawl, kind, hero, victim);
}

/** True unless it was blocked. */
export function takeBlow(brawl: Brawl, victim: Actor, blow: Blow): boolean {
  const { kind, at, by, from } = blow;
  const { weight } = BLOWS[kind];
  const hero = brawl.heroes[victim.id];
  // A stop upsets the jump that a player is timing, so a partner's blows make short ones, and a log's none.
  const stopTicks = by || hero ? Math.ceil(HIT_STOP_TICKS[weight] / brawl.heroes.length) : 0;
  brawl.hitStopTicks = Math.max(brawl.hitStopTicks, stopTicks);
  if (blocks(brawl, victim, blow)) {
    brawl.events.push({ type: 'blocked', ...at });
    victim.intent.restTicks = Math.min(0, victim.intent.restTicks);
    return false;
  }
  const juggle = victim.action === 'fall' ? victim.juggles + 1 : 0;
  brawl.events.push({
    type: 'hit',
    weight,
    victim: victim.id,
    by: by?.id ?? null,
    toward: -from,
    juggle,
    ...at,
  });
  const damage = damageTo(brawl, victim, blow);
  if (by) reward(brawl, by, victim, kind, damage);
  if (hero) {
    brawl.combo = hero.controls.chain = 0;
    brawl.tally.damage += Math.min(hero.hp, damage);
  }
  victim.hp = Math.max(0, victim.hp - damage);
  if (victim.hp === 0) defeat(brawl, victim, from);
  else {
    enrage(brawl, victim);
    if (!standsFirm(brawl, victim, blow)) react(brawl, victim, blow);
  }
  return true;
}
