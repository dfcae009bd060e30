import { addSpirit, ATTACK_TABLE, type Weight } from './damage.ts';
import { begin, isFree, phaseOf } from './frames.ts';
import { clamp, forwardOf, OFF_STAGE_PX } from './geometry.ts';
import { knockDown } from './knock-down.ts';
import type { Attack } from './move.ts';
import { scoreBlow } from './score.ts';
import { spawnEnemy } from './spawn.ts';
import { FLOOR, VIEW, type Actor, type Brawl, type Place } from './state.ts';

const HIT_STOP_TICKS: Readonly<Record<Weight, number>> = { light: 4, heavy: 7, super: 11 };
const FLINCH_PX = 1.5;

export interface Blow {
  readonly attack: Attack;
  readonly damage: number;
  /** From the victim toward the attacker, along x: 1 or -1. */
  readonly from: number;
  readonly at: Place;
}

function blocks(brawl: Brawl, victim: Actor, { attack, from }: Blow): boolean {
  if (!victim.stats.guards || ATTACK_TABLE[attack].weight !== 'light') return false;
  return from === forwardOf(victim) && (isFree(victim) || phaseOf(brawl, victim) === 'windUp');
}

function resistsStagger(brawl: Brawl, victim: Actor, { attack }: Blow): boolean {
  if (!victim.stats.hasSuperArmour || ATTACK_TABLE[attack].cost > 0) return false;
  const phase = phaseOf(brawl, victim);
  return phase === 'windUp' || phase === 'active';
}

function enrage(brawl: Brawl, boss: Actor): void {
  const { rage } = boss.stats;
  if (!rage || boss.isEnraged || boss.hp * 2 > boss.maxHp) return;
  boss.isEnraged = true;
  boss.stats = { ...boss.stats, ai: rage.ai, pace: rage.pace };
  boss.intent.attacksMade = 0;
  brawl.events.push({ type: 'enraged', fighter: boss.id });
  rage.calls.forEach((stats, index) => {
    const x = brawl.camera.x + (index % 2 === 0 ? -OFF_STAGE_PX : VIEW.width + OFF_STAGE_PX);
    const y = FLOOR.top + ((FLOOR.bottom - FLOOR.top) * (index + 1)) / (rage.calls.length + 1);
    spawnEnemy(brawl, stats, clamp(x, 0, brawl.mapWidth), y);
  });
}

/** When a boss falls, so do all who fought for it. */
function defeat(brawl: Brawl, victim: Actor, from: number): void {
  brawl.score += victim.stats.points;
  knockDown(brawl, victim, from);
  if (victim.rank === 'plain') return;
  for (const other of brawl.fighters) {
    if (other.team !== victim.team || other.hp <= 0) continue;
    other.hp = 0;
    defeat(brawl, other, victim.x - other.x);
  }
}

/** True unless it was blocked. */
export function takeBlow(brawl: Brawl, victim: Actor, blow: Blow): boolean {
  const { weight, spirit } = ATTACK_TABLE[blow.attack];
  brawl.hitStopTicks = Math.max(brawl.hitStopTicks, HIT_STOP_TICKS[weight]);
  if (blocks(brawl, victim, blow)) {
    brawl.events.push({ type: 'blocked', ...blow.at });
    return false;
  }
  brawl.events.push({ type: 'hit', weight, victim: victim.id, ...blow.at });
  victim.hp = Math.max(0, victim.hp - blow.damage);
  if (victim.team === 'hero') brawl.combo = brawl.controls.chain = 0;
  else {
    scoreBlow(brawl, blow.damage);
    addSpirit(brawl, spirit);
  }
  if (victim.hp === 0) {
    defeat(brawl, victim, blow.from);
    return true;
  }
  enrage(brawl, victim);
  if (resistsStagger(brawl, victim, blow)) return true;
  if (weight !== 'light' || victim.action === 'fall') knockDown(brawl, victim, blow.from);
  else {
    begin(brawl, victim, 'hurt');
    victim.drift = -blow.from * FLINCH_PX;
  }
  return true;
}
