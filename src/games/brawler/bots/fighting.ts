/** Chooses a foe, and the move to use on it. */
import { canAfford } from '../rules/damage.ts';
import { reachOf } from '../rules/frames.ts';
import { forwardOf } from '../rules/geometry.ts';
import { CONTACT, PUSH_TICKS } from '../rules/grab.ts';
import type { Button } from '../rules/input.ts';
import { RUN_PACE, WALK_PX } from '../rules/motion.ts';
import { FLOOR, VIEW } from '../rules/state.ts';
import { goTo, type Plan, type Situation, toward } from './plan.ts';
import type { SeenFoe } from './sight.ts';

const LANE_PX = 22;
const CROWD_PX = 170;
const BOWSHOT_PX = 250;
const DASH_PX = { least: 110, most: 160 } as const;

type Spot = { readonly x: number; readonly y: number };

const distanceTo = ({ hero }: Situation, { x, y }: Spot) => Math.abs(x - hero.x) + 2 * Math.abs(y - hero.y);
const isInLane = ({ hero }: Situation, { y }: Spot, lanePx = LANE_PX) => Math.abs(y - hero.y) <= lanePx;
const sideOf = ({ hero }: Situation, { x }: Spot) => Math.sign(x - hero.x) || forwardOf(hero);

const isBarred = (situation: Situation, foe: SeenFoe) =>
  foe.isGuarding && sideOf(situation, foe) !== foe.forward;

/** Walks into reach, turns, and presses. */
export function strike(situation: Situation, target: Spot & { id?: number }, press: Button): Plan {
  const { hero, moves } = situation;
  const reachPx = reachOf(moves.attack);
  if (Math.abs(target.x - hero.x) > reachPx || !isInLane(situation, target))
    return goTo(hero, target, reachPx - 15);
  const side = sideOf(situation, target);
  return {
    x: side === forwardOf(hero) ? 0 : side,
    press,
    stops: { foe: target.id, ticks: moves.attack[0]!.ticks },
  };
}

function seize(situation: Situation, foe: SeenFoe): Plan {
  const { hero } = situation;
  const side = hero.pushTicks > 0 ? forwardOf(hero) : sideOf(situation, foe);
  const mustLineUp = !isInLane(situation, foe) && Math.abs(foe.x - hero.x) < 70;
  const runTicks = Math.max(0, Math.abs(foe.x - hero.x) - CONTACT.aheadPx) / (WALK_PX * RUN_PACE);
  const stops = isInLane(situation, foe)
    ? { foe: foe.id, ticks: runTicks + PUSH_TICKS - hero.pushTicks }
    : undefined;
  return { x: mustLineUp ? 0 : side, y: toward(foe.y - hero.y, 8), runs: true, stops };
}

/** At a boss if it can, or else through the most foes, or else toward the middle. */
function hurl(situation: Situation): Plan {
  const { hero, foes, camera } = situation;
  const worthOf = ({ x, y }: Spot) => {
    const inPath = foes.filter((foe) => {
      const aheadPx = (foe.x - hero.x) * x;
      const isNear = aheadPx > 0 && aheadPx < 290 && Math.abs(foe.y - hero.y - y * aheadPx * 0.4) < 40;
      return isNear && foe.id !== hero.holding && !foe.isDown;
    });
    const isInward = x === Math.sign(camera.x + VIEW.width / 2 - hero.x);
    return inPath.reduce((sum, { isBoss }) => sum + (isBoss ? 6 : 2), Number(isInward));
  };
  const aims = [0, -1, 1].flatMap((y) => [1, -1].map((x) => ({ x, y })));
  return { ...aims.reduce((best, aim) => (worthOf(aim) > worthOf(best) ? aim : best)), press: 'attack' };
}

/** Round a guard, in another lane, to its back. */
function getBehind({ hero }: Situation, foe: SeenFoe): Plan {
  const laneY = foe.y + (foe.y > (FLOOR.top + FLOOR.bottom) / 2 ? -34 : 34);
  const isBlocked = Math.abs(foe.x - hero.x) < 65 && Math.abs(foe.y - hero.y) < 26;
  return { x: isBlocked ? 0 : -foe.forward, y: toward(laneY - hero.y, 4), runs: true };
}

function shoot(situation: Situation, foe: SeenFoe): Plan {
  const { hero } = situation;
  const isDrawn = hero.action === 'draw' && hero.frame > 0 && isInLane(situation, foe);
  const side = sideOf(situation, foe);
  return { x: side === forwardOf(hero) ? 0 : side, y: toward(foe.y - hero.y, 8), holdsAttack: !isDrawn };
}

function answerGuard(situation: Situation, foe: SeenFoe): Plan {
  const { hero, throws } = situation;
  if (throws && !foe.isBoss) return seize(situation, foe);
  if (canAfford(hero, 'skill'))
    return strike(situation, foe, canAfford(hero, 'super') && foe.isBoss ? 'super' : 'skill');
  return getBehind(situation, foe);
}

function attack(situation: Situation, foe: SeenFoe): Plan {
  const { hero, foes, throws } = situation;
  const acrossPx = Math.abs(foe.x - hero.x);
  const standing = foes.filter(({ isDown }) => !isDown);
  const crowd = standing.filter((each) => distanceTo(situation, each) < CROWD_PX).length;
  if (foe.isAboutToLeap) return {};
  if (foe.isStaggered && throws) return seize(situation, foe);
  if (canAfford(hero, 'super') && (foe.isBoss || crowd > 1)) return strike(situation, foe, 'super');
  if (isBarred(situation, foe)) return answerGuard(situation, foe);
  if (canAfford(hero, 'skill') && crowd > 2 && (throws || !foes.some(({ isGuarding }) => isGuarding)))
    return strike(situation, foe, 'skill');
  if (
    hero.stats.talent === 'shoot' &&
    acrossPx > (hero.controls.holdTicks > 0 ? 140 : BOWSHOT_PX) &&
    foe.keepsAway
  )
    return shoot(situation, foe);
  if (foe.keepsAway && acrossPx > DASH_PX.least) {
    const dashes = hero.controls.dashTicks > 0 && acrossPx < DASH_PX.most && isInLane(situation, foe);
    return { ...goTo(hero, foe, 0), runs: true, press: dashes ? 'attack' : undefined };
  }
  if (throws && !foe.isBoss && crowd > 1 && hero.controls.chain === 0) return seize(situation, foe);
  return strike(situation, foe, 'attack');
}

function inTheAir(situation: Situation, foe: SeenFoe): Plan {
  const { hero, moves } = situation;
  const isInReach = Math.abs(foe.x - hero.x) < reachOf(moves.jumpAttack) && isInLane(situation, foe);
  const strikes = isInReach && !foe.isDown && hero.rise < -2;
  return {
    x: strikes ? sideOf(situation, foe) : toward(foe.x - hero.x, 80),
    y: toward(foe.y - hero.y, 10),
    press: strikes ? 'attack' : undefined,
  };
}

/** `claimed` is where a partner is fighting, whose foes it would rather leave. */
export function fighting(situation: Situation, claimed?: Spot): Plan | undefined {
  const { hero, foes, moves } = situation;
  if (hero.action === 'grab')
    return situation.throws ? hurl(situation) : { press: canAfford(hero, 'skill') ? 'skill' : 'jump' };
  const costOf = (foe: SeenFoe) =>
    distanceTo(situation, foe) +
    (foe.isDown ? 1000 : 0) +
    (!situation.throws && isBarred(situation, foe) && !canAfford(hero, 'skill') ? 200 : 0) +
    (foe.isStaggered ? -250 : foe.isBoss ? 120 : 0) +
    (claimed && Math.abs(foe.x - claimed.x) + Math.abs(foe.y - claimed.y) < 130 ? 150 : 0);
  const [foe] = foes.toSorted((one, other) => costOf(one) - costOf(other));
  if (!foe) return undefined;
  if (hero.action === 'jump') return inTheAir(situation, foe);
  if (!foe.isDown) return attack(situation, foe);
  const isInReach = Math.abs(foe.x - hero.x) < reachOf(moves.attack) + 30 && isInLane(situation, foe);
  if (foe.airTicks > 8 && isInReach) return { x: sideOf(situation, foe), press: 'attack' };
  return goTo(hero, foe, foe.airTicks > 0 ? 60 : 100);
}
