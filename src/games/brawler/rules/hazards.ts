/** Dangers that cannot be fought: each is marked first, and must be jumped or side-stepped. */
import { boonsOf } from './boons.ts';
import { touchedBy } from './boxes.ts';
import { damageOf } from './damage.ts';
import { clamp, facingOf, forwardOf, isInView, keptInView, sharesDepth } from './geometry.ts';
import { takeBlow } from './hit-reactions.ts';
import { flightTicksOf, JUMP_RISE_PX } from './motion.ts';
import { randomInt } from './random.ts';
import { foesOf } from './spawn.ts';
import { type Actor, type Brawl, FLOOR, type Hazard, type HazardKind, type Hero, VIEW } from './state.ts';

const MIDDLE_Y = (FLOOR.top + FLOOR.bottom) / 2;
const WHOLE_DEPTH = MIDDLE_Y - FLOOR.top + 10;
const LEAP_TICKS = flightTicksOf({ height: 0, rise: JUMP_RISE_PX });

/** One with no speed strikes once, as its warning ends. */
export const HAZARDS = {
  log: { halfWidth: 14, halfDepth: WHOLE_DEPTH, top: 26, warningTicks: 60, speedPx: 5 },
  shockwave: { halfWidth: 12, halfDepth: WHOLE_DEPTH, top: 26, warningTicks: 0, speedPx: 6 },
  rider: { halfWidth: 60, halfDepth: 34, top: 170, warningTicks: 70, speedPx: 12 },
  volley: { halfWidth: 55, halfDepth: 30, top: 300, warningTicks: 55, speedPx: 0 },
  stomp: { halfWidth: 75, halfDepth: 38, top: 300, warningTicks: LEAP_TICKS, speedPx: 0 },
} as const;

/** How long fallen arrows stay in the ground. */
const LINGER_TICKS = 20;
/** A volley's other marks, from the one on its target. */
const VOLLEY_SPREAD = [
  [-130, 45],
  [130, -45],
] as const;
/** On the open road it falls where a walking hero will be. */
const VOLLEY_LEAD_PX = 140;
const BOON_WAVE_DEPTH_PX = 40;

function addHazard(brawl: Brawl, kind: HazardKind, x: number, y: number, forward: number, by?: Hero): void {
  const { halfWidth, halfDepth, top, warningTicks } = HAZARDS[kind];
  const hazard: Hazard = {
    id: brawl.nextId++,
    kind,
    x,
    y: clamp(y, FLOOR.top, FLOOR.bottom),
    height: 0,
    facing: facingOf(forward),
    halfWidth,
    halfDepth: by ? BOON_WAVE_DEPTH_PX : halfDepth,
    top,
    ticks: 0,
    warningTicks,
    by: by?.id ?? null,
    struck: [],
  };
  brawl.hazards.push(hazard);
  brawl.events.push({ type: warningTicks > 0 ? 'warned' : 'unleashed', hazard });
}

/** Just outside the view, on the side that it comes from. */
const startXOf = ({ camera }: Brawl, halfWidth: number, forward: number) =>
  camera.x + (forward > 0 ? -halfWidth : VIEW.width + halfWidth);

/** It comes from the side that is further from its target, which leaves the most time to see it. */
function sendAcross(brawl: Brawl, kind: 'log' | 'rider', target: Hero): void {
  const forward = brawl.camera.locked && target.x > brawl.camera.x + VIEW.width / 2 ? 1 : -1;
  addHazard(
    brawl,
    kind,
    startXOf(brawl, HAZARDS[kind].halfWidth, forward),
    kind === 'log' ? MIDDLE_Y : target.y,
    forward,
  );
}

function markVolley(brawl: Brawl, target: Hero): void {
  const { y } = target;
  const x = target.x + (brawl.showsGo ? VOLLEY_LEAD_PX : 0);
  const slant = randomInt(brawl, 0, 1) * 2 - 1;
  addHazard(brawl, 'volley', x, y, -1);
  for (const [across, down] of VOLLEY_SPREAD)
    if (isInView(brawl, x + across)) addHazard(brawl, 'volley', x + across, y + down * slant, -1);
}

function leapAt(brawl: Brawl, boss: Actor, target: Hero): void {
  const x = keptInView(brawl, target.x, HAZARDS.stomp.halfWidth);
  boss.rise = JUMP_RISE_PX;
  boss.drift = { x: (x - boss.x) / LEAP_TICKS, y: (target.y - boss.y) / LEAP_TICKS };
  addHazard(brawl, 'stomp', x, target.y, forwardOf(boss));
}

/** Sets off a hazard for a foe's attack, aimed at that foe's target. */
export function summon(brawl: Brawl, kind: HazardKind, foe: Actor): void {
  const target = brawl.heroes[foe.intent.target]!;
  if (kind === 'shockwave') for (const side of [-1, 1]) addHazard(brawl, kind, foe.x, MIDDLE_Y, side);
  else if (kind === 'stomp') leapAt(brawl, foe, target);
  else if (kind === 'volley') markVolley(brawl, target);
  else sendAcross(brawl, kind, target);
}

export function sendShockwave(brawl: Brawl, hero: Hero): void {
  addHazard(brawl, 'shockwave', hero.x, hero.y, forwardOf(hero), hero);
}

function followPlan(brawl: Brawl): void {
  const { hazardPlan: plan, heroes } = brawl;
  brawl.waveTicks++;
  if (!plan || brawl.setup.still) return;
  // They come more slowly on easy, but never faster on hard: a jump takes as long as ever.
  const everyTicks = Math.round(plan.everyTicks * Math.max(1, brawl.setup.difficulty.rest));
  if (brawl.waveTicks % everyTicks !== Math.floor(everyTicks / 3)) return;
  const turn = Math.floor(brawl.waveTicks / everyTicks);
  if (turn >= plan.kinds.length && foesOf(brawl).length === 0) return;
  const kind = plan.kinds[turn % plan.kinds.length]!;
  const target = heroes[randomInt(brawl, 0, heroes.length - 1)]!;
  if (kind === 'volley') markVolley(brawl, target);
  else sendAcross(brawl, kind, target);
}

/** Logs and riders bowl over soldiers too. */
function victimsOf(brawl: Brawl, { kind, by }: Hazard): readonly Actor[] {
  if (by !== null) return foesOf(brawl);
  if (kind !== 'log' && kind !== 'rider') return brawl.heroes;
  return brawl.fighters.filter(
    ({ team, rank, hasEntered }) => team === 'hero' || (rank === 'plain' && hasEntered),
  );
}

/** A mark on the floor is an ellipse, so a fighter's feet must be inside that. */
const isOnMark = ({ x, y, halfWidth, halfDepth }: Hazard, fighter: Actor) =>
  ((fighter.x - x) / halfWidth) ** 2 + ((fighter.y - y) / halfDepth) ** 2 < 1;

function harm(brawl: Brawl, hazard: Hazard, fighters: readonly Actor[]): void {
  const { x, halfWidth, halfDepth: depthPx, top, struck } = hazard;
  const box = { left: x - halfWidth, right: x + halfWidth, bottom: 0, top };
  const by = hazard.by === null ? undefined : brawl.heroes[hazard.by];
  for (const { victim, at } of touchedBy(brawl, { box, place: hazard, depthPx, struck }, fighters))
    takeBlow(brawl, victim, {
      kind: 'hazard',
      damage: damageOf(brawl, 'hazard', by),
      from: -forwardOf(hazard),
      at,
      by,
    });
}

function noteVaults(brawl: Brawl, hazard: Hazard): void {
  for (const hero of brawl.heroes) {
    const isOver =
      Math.abs(hero.x - hazard.x) < hazard.halfWidth && sharesDepth(hero, hazard, hazard.halfDepth);
    if (!isOver || hero.height < hazard.top || hero.action === 'fall' || hazard.struck.includes(hero.id))
      continue;
    // Once it is cleared, it cannot catch the hero's heels.
    hazard.struck.push(hero.id);
    for (const { onVault } of boonsOf(brawl)) onVault?.(brawl, hero);
  }
}

/** False once it is spent. */
function moveHazard(brawl: Brawl, hazard: Hazard): boolean {
  const { speedPx } = HAZARDS[hazard.kind];
  const activeTicks = ++hazard.ticks - hazard.warningTicks;
  if (activeTicks === 0) brawl.events.push({ type: 'unleashed', hazard });
  if (speedPx === 0) {
    if (activeTicks === 0)
      harm(
        brawl,
        hazard,
        brawl.heroes.filter((hero) => isOnMark(hazard, hero)),
      );
    return activeTicks < LINGER_TICKS;
  }
  if (activeTicks <= 0) {
    hazard.x = startXOf(brawl, hazard.halfWidth, forwardOf(hazard));
    return true;
  }
  hazard.x += forwardOf(hazard) * speedPx;
  if (hazard.by === null) noteVaults(brawl, hazard);
  harm(brawl, hazard, victimsOf(brawl, hazard));
  return isInView(brawl, hazard.x, -2 * hazard.halfWidth);
}

export function moveHazards(brawl: Brawl): void {
  followPlan(brawl);
  const spent = brawl.hazards.filter((hazard) => !moveHazard(brawl, hazard));
  if (spent.length > 0) brawl.hazards = brawl.hazards.filter((hazard) => !spent.includes(hazard));
}
