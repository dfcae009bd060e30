/** How a bot does each move, once it has chosen one. */
import { reachOf } from '../rules/frames.ts';
import { forwardOf } from '../rules/geometry.ts';
import { CONTACT, PUSH_TICKS, THROW } from '../rules/grab.ts';
import type { Button } from '../rules/input.ts';
import { RUN_PACE, WALK_PX } from '../rules/motion.ts';
import { FLOOR, VIEW } from '../rules/state.ts';
import { goTo, isInLane, type Plan, sideOf, type Situation, type Spot, toward } from './plan.ts';
import type { SeenFoe } from './sight.ts';

/** How exactly it lines up for a grab or a shot. */
const AIM_PX = 8;
/** Nearer than this, it must change lane before it goes on, or it would bump into the foe or pass it. */
const CLOSE_PX = 70;
const PASSING_LANE_PX = 34;
const BODY_REACH_PX = 40;
const DASH_REACH_PX = 160;

/** A tap of the stick to face `target`, or nothing if it already does. */
function turnTo(situation: Situation, target: Spot): number {
  const side = sideOf(situation, target);
  return side === forwardOf(situation.hero) ? 0 : side;
}

/** Walks into reach, turns, and presses. */
export function strike(situation: Situation, target: Spot & { id?: number }, press: Button): Plan {
  const { hero, moves } = situation;
  const reachPx = reachOf(moves.attack);
  if (Math.abs(target.x - hero.x) > reachPx || !isInLane(situation, target))
    return goTo(hero, target, reachPx - 15);
  return { x: turnTo(situation, target), press, stops: { foe: target.id, ticks: moves.attack[0]!.ticks } };
}

export function seize(situation: Situation, foe: SeenFoe): Plan {
  const { hero } = situation;
  const acrossPx = Math.abs(foe.x - hero.x);
  const side = hero.pushTicks > 0 ? forwardOf(hero) : sideOf(situation, foe);
  const y = toward(foe.y - hero.y, AIM_PX);
  if (!isInLane(situation, foe)) return { x: acrossPx < CLOSE_PX ? 0 : side, y, runs: true };
  const runTicks = Math.max(0, acrossPx - CONTACT.aheadPx) / (WALK_PX * RUN_PACE);
  return { x: side, y, runs: true, stops: { foe: foe.id, ticks: runTicks + PUSH_TICKS - hero.pushTicks } };
}

const AIMS = [0, -1, 1].flatMap((y) => [1, -1].map((x) => ({ x, y })));

/** At a boss if it can, or else through the most foes, or else toward the middle. */
export function hurl({ hero, foes, camera }: Situation): Plan {
  const worthOf = ({ x, y }: Spot) => {
    const inPath = foes.filter((foe) => {
      const share = ((foe.x - hero.x) * x) / (THROW.distancePx + BODY_REACH_PX);
      const isNear =
        share > 0 && share < 1 && Math.abs(foe.y - hero.y - y * share * THROW.depthPx) < BODY_REACH_PX;
      return isNear && foe.id !== hero.holding && !foe.isDown;
    });
    const isInward = x === Math.sign(camera.x + VIEW.width / 2 - hero.x);
    return inPath.reduce((sum, { isBoss }) => sum + (isBoss ? 6 : 2), Number(isInward));
  };
  return { ...AIMS.reduce((best, aim) => (worthOf(aim) > worthOf(best) ? aim : best)), press: 'attack' };
}

/** In another lane, to the foe's left or right. */
export function goRound({ hero }: Situation, foe: SeenFoe, side: number): Plan {
  const laneY = foe.y + (foe.y > (FLOOR.top + FLOOR.bottom) / 2 ? -PASSING_LANE_PX : PASSING_LANE_PX);
  const isBlocked = Math.abs(foe.x - hero.x) < CLOSE_PX && Math.abs(foe.y - hero.y) <= CONTACT.depthPx;
  return { x: isBlocked ? 0 : side, y: toward(laneY - hero.y, 4), runs: true };
}

export function shoot(situation: Situation, foe: SeenFoe): Plan {
  const { hero } = situation;
  const isReady = hero.action === 'draw' && hero.frame > 0 && isInLane(situation, foe);
  return { x: turnTo(situation, foe), y: toward(foe.y - hero.y, AIM_PX), holdsAttack: !isReady };
}

export function dashAt(situation: Situation, foe: SeenFoe): Plan {
  const { hero } = situation;
  const isInReach = Math.abs(foe.x - hero.x) < DASH_REACH_PX && isInLane(situation, foe);
  return {
    ...goTo(hero, foe, 0),
    runs: true,
    press: isInReach && hero.controls.dashTicks > 0 ? 'attack' : undefined,
  };
}

/** It strikes on the way down. */
export function swoopOn(situation: Situation, foe: SeenFoe): Plan {
  const { hero, moves } = situation;
  const y = toward(foe.y - hero.y, AIM_PX);
  const isInReach = Math.abs(foe.x - hero.x) < reachOf(moves.jumpAttack) && isInLane(situation, foe);
  if (isInReach && !foe.isDown && hero.rise < -2) return { x: sideOf(situation, foe), y, press: 'attack' };
  return { x: toward(foe.x - hero.x, CLOSE_PX), y };
}

/** Juggles a foe that is still in the air, and waits by one that is not. */
export function followUp(situation: Situation, foe: SeenFoe): Plan {
  const { hero, moves } = situation;
  const reachPx = reachOf(moves.attack);
  const isInReach = Math.abs(foe.x - hero.x) < reachPx + 30 && isInLane(situation, foe);
  if (isInReach && foe.airTicks > moves.attack[0]!.ticks + 3)
    return { x: sideOf(situation, foe), press: 'attack' };
  return goTo(hero, foe, foe.airTicks > 0 ? CLOSE_PX : reachPx - 10);
}
