/** Taking hold of a foe, and throwing it. */
import { damageOf } from './damage.ts';
import { begin, isFree, phaseOf } from './frames.ts';
import { aheadOf, face, forwardOf, placeOf, sharesDepth } from './geometry.ts';
import { flinch, takeBlow } from './hit-reactions.ts';
import type { Input } from './input.ts';
import { flightTicksOf, isAirborne, keepInBounds } from './motion.ts';
import type { Actor, Brawl, Hero } from './state.ts';

export const PUSH_TICKS = 10;
/** How far ahead a foe is held, and how near it must be for a push to count. */
const GRIP_PX = 40;
export const CONTACT = { aheadPx: 48, depthPx: 24 } as const;
/** How long a foe can be held, and a boss who was not staggered. */
const HOLD_TICKS = { helpless: 100, boss: 10 } as const;
/** After a foe breaks free, the hero walks through foes for this long. */
const SLIP_TICKS = 45;
export const THROW = { heightPx: 60, risePx: 4, distancePx: 260, depthPx: 110 } as const;

const heldBy = ({ fighters }: Brawl, { holding }: Hero) => fighters.find(({ id }) => id === holding);

function canBeGrabbed(brawl: Brawl, foe: Actor): boolean {
  if (foe.team === 'hero' || !foe.hasEntered || foe.safeTicks > 0 || isAirborne(foe)) return false;
  const phase = phaseOf(brawl, foe);
  if (phase === 'active' || (phase === 'windUp' && foe.stats.hasSuperArmour)) return false;
  return foe.action !== 'fall' && foe.action !== 'held';
}

function takeHold(brawl: Brawl, hero: Hero, foe: Actor): void {
  hero.holding = foe.id;
  hero.controls.chain = 0;
  begin(brawl, hero, 'grab');
  brawl.events.push({ type: 'grabbed', fighter: hero.id });
  foe.isHelpless = foe.rank === 'plain' || foe.action === 'stagger';
  begin(brawl, foe, 'held');
}

/** A hero who has just walked on from `fromX` is stopped by a foe in the way, and soon takes hold of it. */
export function pushIntoFoes(brawl: Brawl, hero: Hero, fromX: number): void {
  const isInTheWay = (foe: Actor) => {
    const aheadPx = aheadOf(hero, foe);
    return (
      aheadPx > 0 &&
      aheadPx <= CONTACT.aheadPx &&
      sharesDepth(hero, foe, CONTACT.depthPx) &&
      canBeGrabbed(brawl, foe)
    );
  };
  const isWalking = isFree(hero) && hero.x !== fromX && hero.pushTicks >= 0;
  const foe = isWalking ? brawl.fighters.find(isInTheWay) : undefined;
  if (!foe) {
    hero.pushTicks = Math.min(0, hero.pushTicks + 1);
    return;
  }
  if (aheadOf(hero, foe) < GRIP_PX) hero.x = fromX;
  if (++hero.pushTicks >= PUSH_TICKS) takeHold(brawl, hero, foe);
}

export const canThrow = (brawl: Brawl, hero: Hero): boolean => heldBy(brawl, hero)?.isHelpless === true;

/** The stick may still change a throw's direction while the foe is being hoisted. */
export function aimThrow(brawl: Brawl, hero: Hero, { x, y }: Input): void {
  if (hero.action !== 'throw' || phaseOf(brawl, hero) !== 'windUp') return;
  face(hero, x);
  hero.drift = { x: forwardOf(hero), y };
}

export function letFly(brawl: Brawl, hero: Hero): void {
  const foe = heldBy(brawl, hero);
  if (!foe) return;
  hero.holding = null;
  brawl.events.push({ type: 'threw', fighter: hero.id });
  const at = placeOf(foe);
  takeBlow(brawl, foe, {
    kind: 'throw',
    damage: damageOf(brawl, 'throw', hero),
    from: -forwardOf(hero),
    at,
    by: hero,
  });
  foe.thrownBy = hero.id;
  foe.rise = THROW.risePx;
  const ticks = flightTicksOf(foe);
  foe.drift = { x: (forwardOf(hero) * THROW.distancePx) / ticks, y: (hero.drift.y * THROW.depthPx) / ticks };
}

function carry(brawl: Brawl, hero: Hero, foe: Actor): void {
  const hoisted = hero.action === 'throw' ? hero.frameTicks / hero.frameLength : 0;
  const wantedX = hero.x + forwardOf(hero) * GRIP_PX * (1 - hoisted);
  // Closing half the gap in a tick keeps it from jumping, when it is seized or swung overhead.
  foe.x += (wantedX - foe.x) / 2;
  foe.y += (hero.y - foe.y) / 2;
  foe.height = THROW.heightPx * hoisted;
  if (hero.action === 'grab') face(foe, -forwardOf(hero));
  keepInBounds(brawl, foe);
}

/** Keeps the held foe in the hero's hands, until either is knocked out of it or the foe breaks free. */
export function keepGrip(brawl: Brawl, hero: Hero): void {
  if (hero.holding === null) return;
  const foe = heldBy(brawl, hero);
  const isGripping = hero.action === 'grab' || hero.action === 'throw';
  if (foe?.action === 'held' && isGripping) {
    if (hero.action === 'throw' || foe.actionTicks < HOLD_TICKS[foe.isHelpless ? 'helpless' : 'boss'])
      return carry(brawl, hero, foe);
    brawl.events.push({ type: 'brokeFree', fighter: foe.id });
    hero.pushTicks = -SLIP_TICKS;
    flinch(brawl, hero, forwardOf(hero));
  }
  hero.holding = null;
  if (foe?.action === 'held') begin(brawl, foe, 'stand');
  if (hero.action === 'grab') begin(brawl, hero, 'stand');
}
