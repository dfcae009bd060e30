/** What a player sees on the screen. The reach and timing of each move are learnt by playing. */
import { placed } from '../rules/boxes.ts';
import { framesOf, isAttack, isFree, ticksOf, windUpOf } from '../rules/frames.ts';
import { DEPTH_PX, forwardOf, isInView } from '../rules/geometry.ts';
import { HAZARDS } from '../rules/hazards.ts';
import { ARROW } from '../rules/items.ts';
import { FALL_FRAME } from '../rules/knock-down.ts';
import { flightTicksOf } from '../rules/motion.ts';
import type { Box } from '../rules/move.ts';
import { foesOf } from '../rules/spawn.ts';
import { type Actor, type Brawl, type Hazard, type Item, VIEW } from '../rules/state.ts';

/** A box that will hurt from tick `from` until `to`, moving along x meanwhile. */
export interface Threat extends Box {
  readonly y: number;
  readonly depthPx: number;
  readonly speedPx: number;
  readonly from: number;
  readonly to: number;
  /** The foe whose attack it is, if a blow would stop that. */
  readonly stoppable?: number;
}

/** From a press to its blow. */
const BLOW_TICKS = 5;

function hazardThreat(hazard: Pick<Hazard, 'kind' | 'x' | 'y' | 'facing'>, from: number): Threat {
  const { halfWidth, halfDepth, top, speedPx } = HAZARDS[hazard.kind];
  const box = { left: hazard.x - halfWidth, right: hazard.x + halfWidth, bottom: 0, top };
  const to = from + (speedPx > 0 ? VIEW.width / speedPx : 0);
  return { ...box, y: hazard.y, depthPx: halfDepth, speedPx: speedPx * forwardOf(hazard), from, to };
}

function arrowThreat(at: Pick<Item, 'x' | 'y' | 'facing'>, from: number): Threat {
  const box = { left: at.x - 20, right: at.x + 20, bottom: ARROW.heightPx - 3, top: ARROW.heightPx + 3 };
  const speedPx = ARROW.speedPx.enemy;
  return {
    ...box,
    y: at.y,
    depthPx: DEPTH_PX,
    speedPx: speedPx * forwardOf(at),
    from,
    to: from + VIEW.width / speedPx,
  };
}

/** All that is still to come of a foe's attack. */
function threatsOf(brawl: Brawl, foe: Actor, now: number): Threat[] {
  if (!isAttack(foe.action)) return [];
  const threats: Threat[] = [];
  const stoppable = foe.stats.hasSuperArmour ? undefined : foe.id;
  const { y } = foe;
  let [from, x] = [now, foe.x];
  for (const [index, frame] of framesOf(brawl, foe).entries()) {
    if (index < foe.frame) continue;
    const to = from + (index === foe.frame ? foe.frameLength - foe.frameTicks : frame.ticks);
    const speedPx = (frame.advance ?? 0) * forwardOf(foe);
    const depthPx = frame.depthPx ?? DEPTH_PX;
    if (frame.hit)
      threats.push({ ...placed(frame.hit, { ...foe, x }), y, depthPx, speedPx, from, to, stoppable });
    if (index > foe.frame && frame.shoots)
      threats.push({ ...arrowThreat({ ...foe, x: x + forwardOf(foe) * ARROW.aheadPx }, from), stoppable });
    if (index > foe.frame && frame.summons === 'shockwave')
      for (const facing of ['left', 'right'] as const)
        threats.push({ ...hazardThreat({ kind: 'shockwave', x, y, facing }, from), depthPx: Infinity });
    x += speedPx * (to - from);
    from = to;
  }
  return threats;
}

/** A guard is down from the moment that its owner strikes until it has recovered. */
function isOpenIn(brawl: Brawl, foe: Actor, ticks: number): boolean {
  if (!isAttack(foe.action)) return !isFree(foe);
  const frames = framesOf(brawl, foe);
  const thenTicks = foe.actionTicks + ticks - foe.extraWindUpTicks;
  return thenTicks >= ticksOf(windUpOf(frames)) && thenTicks < ticksOf(frames);
}

function seenFoe(brawl: Brawl, foe: Actor, ticksAhead: number) {
  const { id, y, action, stats } = foe;
  const airTicks = action === 'fall' && foe.frame === FALL_FRAME.arc ? flightTicksOf(foe) : 0;
  return {
    id,
    x: foe.x + foe.drift.x * Math.min(airTicks, ticksAhead),
    y,
    forward: forwardOf(foe),
    isBoss: foe.rank !== 'plain',
    keepsAway: (stats.ai?.waitsAtPx ?? 0) > 300,
    isGuarding: stats.guards === true && !isOpenIn(brawl, foe, ticksAhead + BLOW_TICKS),
    isAboutToLeap: action === 'leap' && foe.frame < 2,
    isStaggered: action === 'stagger',
    isDown: action === 'fall' || action === 'held' || foe.height > 0,
    /** How much longer it will be in the air. */
    airTicks: airTicks - ticksAhead,
  };
}

export type SeenFoe = ReturnType<typeof seenFoe>;

export interface Sight {
  readonly foes: readonly SeenFoe[];
  readonly threats: readonly Threat[];
  readonly items: readonly Pick<Item, 'kind' | 'x' | 'y' | 'holds'>[];
  readonly showsGo: boolean;
}

/** `now` counts the ticks in which things move, and `ticksAhead` is how late this will be acted on. */
export function sightOf(brawl: Brawl, now: number, ticksAhead: number): Sight {
  const foes = foesOf(brawl).filter(({ hp, x }) => hp > 0 && isInView(brawl, x));
  const items = brawl.items.filter(({ x }) => isInView(brawl, x, 10));
  const hazards = brawl.hazards.filter(
    ({ by, kind, ticks, warningTicks }) => by === null && (HAZARDS[kind].speedPx > 0 || ticks < warningTicks),
  );
  return {
    foes: foes.map((foe) => seenFoe(brawl, foe, ticksAhead)),
    threats: [
      ...foes.flatMap((foe) => threatsOf(brawl, foe, now)),
      ...items.filter(({ shot }) => shot?.by === null).map((arrow) => arrowThreat(arrow, now)),
      ...hazards.map((hazard) => hazardThreat(hazard, now + Math.max(0, hazard.warningTicks - hazard.ticks))),
    ],
    items: items.filter(({ shot }) => !shot),
    showsGo: brawl.showsGo,
  };
}
