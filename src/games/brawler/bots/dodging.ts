/** Keeps a plan while there would still be a way out after it, and otherwise takes the way out. */
import { canAfford } from '../rules/damage.ts';
import { isAttack, strikes, ticksOf } from '../rules/frames.ts';
import { clamp } from '../rules/geometry.ts';
import { nextBlowOf } from '../rules/hero.ts';
import { DEPTH_PACE, GRAVITY_PX, JUMP_RISE_PX, RUN_PACE, WALK_PX } from '../rules/motion.ts';
import { FLOOR, VIEW } from '../rules/state.ts';
import type { Plan, Situation } from './plan.ts';
import type { Threat } from './sight.ts';

/** It looks no further ahead than this. */
const HORIZON_TICKS = 50;
/** `acrossPx` includes half the hero's own width. */
const MARGINS = {
  wide: { acrossPx: 30, depthPx: 5, heightPx: 6, ticks: 2 },
  none: { acrossPx: 20, depthPx: 0, heightPx: 0, ticks: 0 },
};
type Margin = typeof MARGINS.wide;
const HERO_HEIGHT_PX = 104;
/** How long it would keep to a plan that is not a blow. */
const WALK_TICKS = 5;

/** A way out: from `start` it goes one way, and at `jumpAt` it jumps. */
interface Way {
  readonly x: number;
  readonly y: number;
  readonly jumpAt?: number;
}

/** In order of liking. Running along the road comes last, since it gives up ground. */
const WAYS: readonly Way[] = [
  ...[0, -1, 1].map((y) => ({ x: 0, y })),
  ...[32, 24, 16, 8, 0].map((jumpAt) => ({ x: 0, y: 0, jumpAt })),
  ...[-1, 1].map((x) => ({ x, y: 0 })),
];
const LEAPS: readonly Way[] = [0, -0.5, 0.5].map((y) => ({ x: 0, y, jumpAt: 0 }));
const RUNS = WAYS.filter(({ jumpAt }) => jumpAt === undefined);

const heightAfter = (ticks: number, height: number, rise: number) =>
  ticks <= 0 ? height : Math.max(0, height + rise * ticks - (GRAVITY_PX * ticks * (ticks - 1)) / 2);

/** Where the hero is free to take a way out, and in how many ticks. */
interface Start {
  readonly x: number;
  readonly y: number;
  readonly ticks: number;
}

function escapes(
  { hero, camera, now }: Situation,
  threats: readonly Threat[],
  start: Start,
  way: Way,
  margin: Margin,
): boolean {
  const stridePx = WALK_PX * (hero.height > 0 ? hero.controls.jumpPace : RUN_PACE) * hero.stats.pace;
  for (const threat of threats) {
    const last = Math.min(HORIZON_TICKS, threat.to - now + margin.ticks);
    for (let tick = Math.max(hero.safeTicks, threat.from - now - margin.ticks, 0); tick <= last; tick += 2) {
      const ran = Math.max(0, tick - start.ticks) * stridePx;
      const x = clamp(start.x + way.x * ran, camera.x + 20, camera.x + VIEW.width - 20);
      const y = clamp(start.y + way.y * ran * DEPTH_PACE, FLOOR.top, FLOOR.bottom);
      const jumpTicks = tick - start.ticks - (way.jumpAt ?? Infinity);
      const height =
        jumpTicks > 0 ? heightAfter(jumpTicks, 0, JUMP_RISE_PX) : heightAfter(tick, hero.height, hero.rise);
      const tallPx = hero.action === 'roll' && tick < start.ticks ? 0 : HERO_HEIGHT_PX;
      const movedPx = threat.speedPx * Math.max(0, now + tick - threat.from);
      if (Math.abs(y - threat.y) >= threat.depthPx + margin.depthPx) continue;
      if (x < threat.left + movedPx - margin.acrossPx || x > threat.right + movedPx + margin.acrossPx)
        continue;
      if (height > threat.top + margin.heightPx || height + tallPx < threat.bottom) continue;
      return false;
    }
  }
  return true;
}

/** How long the hero must go on with what it is doing. */
function busyTicksOf({ hero, moves }: Situation): number {
  if (!isAttack(hero.action) && hero.action !== 'roll' && hero.action !== 'hurt') return 0;
  const queued = hero.controls.queue[0]?.command === 'attack' ? ticksOf(moves[nextBlowOf(hero)]) : 0;
  return ticksOf(moves[hero.action].slice(hero.frame)) - hero.frameTicks + queued;
}

function ticksToRecovery({ hero, moves }: Situation): number {
  const frames = moves[hero.action];
  return Math.max(0, ticksOf(frames.slice(0, frames.findLastIndex(strikes) + 1)) - hero.actionTicks);
}

function startAfter(situation: Situation, { x = 0, y = 0, runs, press }: Plan): Start {
  const { hero, moves } = situation;
  const busyTicks = busyTicksOf(situation);
  if (press === 'attack' || press === 'skill') {
    const action = press === 'attack' ? nextBlowOf(hero) : press;
    return { x: hero.x, y: hero.y, ticks: busyTicks + ticksOf(moves[action]) };
  }
  const walkedPx = WALK_PX * hero.stats.pace * (runs ? RUN_PACE : 1) * WALK_TICKS;
  return { x: hero.x + x * walkedPx, y: hero.y + y * walkedPx * DEPTH_PACE, ticks: busyTicks + WALK_TICKS };
}

/** The first way out from where the hero stands, with room to spare if there is any. */
function wayOut(situation: Situation, ways: readonly Way[], ticks: number): Way | undefined {
  const start = { x: situation.hero.x, y: situation.hero.y, ticks };
  const clearing = (margin: Margin) =>
    ways.find((way) => escapes(situation, situation.threats, start, way, margin));
  return clearing(MARGINS.wide) ?? clearing(MARGINS.none);
}

export function dodging(situation: Situation, plan: Plan): Plan {
  const { hero, threats, jumps, now } = situation;
  const isSafe = plan.press === 'super' || (hero.action === 'grab' && plan.press === 'attack');
  if (threats.length === 0 || isSafe) return plan;
  const ways = jumps && hero.height === 0 ? WAYS : RUNS;
  const busyTicks = busyTicksOf(situation);
  const stoppedBy = now + busyTicks + (plan.stops?.ticks ?? 0) + MARGINS.wide.ticks;
  const unstopped = threats.filter(
    ({ stoppable, from }) => !stoppable || stoppable !== plan.stops?.foe || from < stoppedBy,
  );
  const after = startAfter(situation, plan);
  if (ways.some((way) => escapes(situation, unstopped, after, way, MARGINS.wide))) return plan;

  const rolls = hero.stats.talent === 'roll' && isAttack(hero.action);
  const way = wayOut(situation, ways, busyTicks);
  if (way)
    return {
      x: way.x,
      y: way.y,
      runs: true,
      press: way.jumpAt === 0 && busyTicks === 0 ? 'jump' : undefined,
    };
  // Jump cuts short a blow's recovery or a roll, and turns a blow into a roll for one who can.
  const cutShort = rolls
    ? wayOut(situation, ways, 0)
    : jumps && busyTicks > 0 && wayOut(situation, LEAPS, ticksToRecovery(situation));
  if (cutShort) return { x: cutShort.x, y: cutShort.y, press: 'jump' };
  // With no way out, a super cannot be hit.
  return canAfford(hero, 'super') ? { press: 'super' } : plan;
}
