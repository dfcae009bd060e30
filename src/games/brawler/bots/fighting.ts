/** Chooses a foe, and the move to use on it. */
import { canAfford } from '../rules/damage.ts';
import { VIEW } from '../rules/state.ts';
import { isInLane, type Plan, sideOf, type Situation, type Spot } from './plan.ts';
import type { SeenFoe } from './sight.ts';
import { dashAt, followUp, goRound, hurl, seize, shoot, strike, swoopOn } from './techniques.ts';

const CROWD_PX = 170;
const BASH = { acrossPx: 115, depthPx: 45 } as const;
/** It draws its bow on an archer beyond `far`, and keeps it drawn until he is `near`. */
const BOWSHOT_PX = { far: 250, near: 140 } as const;
const LEAST_DASH_PX = 110;
/** A foe this near the leader is the leader's, and has room on its far side if it is this far into the view. */
const LEADER_PX = 150;
const ROOM_PX = 110;

/** As if the foe were this many pixels further off. */
const PUTS_OFF = { down: 1000, barred: 200, leaders: 150, boss: 120, staggered: -370 } as const;

const distanceTo = ({ hero }: Situation, { x, y }: Spot) => Math.abs(x - hero.x) + 2 * Math.abs(y - hero.y);

const isBarred = (situation: Situation, foe: SeenFoe) =>
  foe.isGuarding && sideOf(situation, foe) !== foe.forward;

const canBreakGuard = ({ hero, throws }: Situation) => throws || canAfford(hero, 'skill');

const isLeaders = (foe: SeenFoe, leader: Spot) =>
  Math.abs(foe.x - leader.x) + Math.abs(foe.y - leader.y) < LEADER_PX;

/** Steps away from a shield that it cannot break, rather than fight another foe under it. */
function keepingClear(situation: Situation, target: SeenFoe): Plan | undefined {
  const { hero, foes } = situation;
  if (canBreakGuard(situation)) return undefined;
  const isNear = (foe: SeenFoe) =>
    Math.abs(foe.x - hero.x) < BASH.acrossPx && isInLane(situation, foe, BASH.depthPx);
  const guard = foes.find((foe) => foe !== target && !foe.isBoss && isBarred(situation, foe) && isNear(foe));
  return guard && { x: -sideOf(situation, guard), y: hero.y > guard.y ? 1 : -1, runs: true };
}

/** Takes the side of a foe that its leader is not on. */
function flanking(situation: Situation, foe: SeenFoe, leader: Spot): Plan | undefined {
  const farSide = Math.sign(foe.x - leader.x);
  const inViewPx = foe.x + farSide * ROOM_PX - situation.camera.x;
  const isThere = (situation.hero.x - foe.x) * farSide > ROOM_PX / 3;
  const goes = isLeaders(foe, leader) && farSide !== 0 && !isThere && inViewPx > 0 && inViewPx < VIEW.width;
  return goes ? goRound(situation, foe, farSide) : undefined;
}

function attack(situation: Situation, foe: SeenFoe): Plan {
  const { hero, foes, throws } = situation;
  const acrossPx = Math.abs(foe.x - hero.x);
  const crowd = foes.filter((each) => !each.isDown && distanceTo(situation, each) < CROWD_PX).length;
  const canThrow = throws && (!foe.isBoss || foe.isStaggered);
  if (foe.isAboutToLeap) return {};
  if (canThrow && foe.isStaggered) return seize(situation, foe);
  if (canAfford(hero, 'super') && (foe.isBoss || crowd > 1)) return strike(situation, foe, 'super');
  if (isBarred(situation, foe)) {
    if (canThrow) return seize(situation, foe);
    return canAfford(hero, 'skill') ? strike(situation, foe, 'skill') : goRound(situation, foe, -foe.forward);
  }
  const savesSpirit = !throws && foes.some(({ isGuarding }) => isGuarding);
  if (canAfford(hero, 'skill') && crowd > 2 && !savesSpirit) return strike(situation, foe, 'skill');
  const hasShot =
    hero.stats.talent === 'shoot' && acrossPx > BOWSHOT_PX[hero.controls.holdTicks > 0 ? 'near' : 'far'];
  if (foe.keepsAway && hasShot) return shoot(situation, foe);
  if (foe.keepsAway && acrossPx > LEAST_DASH_PX) return dashAt(situation, foe);
  if (canThrow && crowd > 1 && hero.controls.chain === 0) return seize(situation, foe);
  return strike(situation, foe, 'attack');
}

function chooseFoe(situation: Situation, leader?: Spot): SeenFoe | undefined {
  const costOf = (foe: SeenFoe) =>
    distanceTo(situation, foe) +
    (foe.isDown ? PUTS_OFF.down : 0) +
    (isBarred(situation, foe) && !canBreakGuard(situation) ? PUTS_OFF.barred : 0) +
    (leader && isLeaders(foe, leader) ? PUTS_OFF.leaders : 0) +
    (foe.isBoss ? PUTS_OFF.boss : 0) +
    (foe.isStaggered ? PUTS_OFF.staggered : 0);
  return situation.foes.toSorted((one, other) => costOf(one) - costOf(other))[0];
}

/** Nothing if no foe is in sight. A partner passes its `leader`. */
export function fighting(situation: Situation, leader?: Spot): Plan | undefined {
  const { hero, throws } = situation;
  if (hero.action === 'grab')
    return throws ? hurl(situation) : { press: canAfford(hero, 'skill') ? 'skill' : 'jump' };
  const foe = chooseFoe(situation, leader);
  if (!foe) return undefined;
  if (hero.action === 'jump') return swoopOn(situation, foe);
  const flank = leader && flanking(situation, foe, leader);
  return (
    flank ??
    (foe.isDown ? followUp(situation, foe) : (keepingClear(situation, foe) ?? attack(situation, foe)))
  );
}
