import { frameOf } from './frames.ts';
import { sharesDepth } from './geometry.ts';
import type { Box } from './move.ts';
import type { Actor, Brawl, Fighter, Place } from './state.ts';

/** From the feet to map x and height above the floor. */
export function placed(box: Box, { x, height, facing }: Place & Pick<Fighter, 'facing'>): Box {
  return {
    left: facing === 'right' ? x + box.left : x - box.right,
    right: facing === 'right' ? x + box.right : x - box.left,
    bottom: height + box.bottom,
    top: height + box.top,
  };
}

export const overlap = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.bottom < other.top && other.bottom < one.top;

/** A hero is never hit while falling. */
const MOST_JUGGLES = { hero: 0, enemy: 3 } as const;

export function hurtBoxOf(brawl: Brawl, fighter: Fighter): Box | undefined {
  if (fighter.safeTicks > 0 || fighter.hp <= 0) return undefined;
  if (fighter.action === 'fall' && fighter.juggles >= MOST_JUGGLES[fighter.team]) return undefined;
  const box = frameOf(brawl, fighter)?.hurt;
  return box && placed(box, fighter);
}

export function hitBoxOf(brawl: Brawl, fighter: Fighter): Box | undefined {
  const box = frameOf(brawl, fighter)?.hit;
  return box && placed(box, fighter);
}

/** The middle of where two boxes overlap, at the depth `y`. */
const meetingOf = (one: Box, other: Box, y: number): Place => ({
  x: (Math.max(one.left, other.left) + Math.min(one.right, other.right)) / 2,
  y,
  height: (Math.max(one.bottom, other.bottom) + Math.min(one.top, other.top)) / 2,
});

/** Anything that can hurt: a swing, an arrow, a thrown body or a hazard. */
interface Reach {
  readonly box: Box;
  readonly place: Place;
  readonly depthPx?: number;
  /** The ids of those whom it has met, since it meets each only once. */
  readonly struck: number[];
}

/** Yields those of `fighters` whom it newly touches, and where. */
export function* touchedBy(brawl: Brawl, { box, place, depthPx, struck }: Reach, fighters: readonly Actor[]) {
  for (const victim of fighters) {
    const hurt =
      sharesDepth(place, victim, depthPx) && !struck.includes(victim.id) && hurtBoxOf(brawl, victim);
    if (!hurt || !overlap(box, hurt)) continue;
    struck.push(victim.id);
    yield { victim, at: meetingOf(box, hurt, victim.y) };
  }
}
