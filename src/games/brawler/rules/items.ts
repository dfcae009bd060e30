import { boonsOf } from './boons.ts';
import { hitBoxOf, overlap, placed, touchedBy } from './boxes.ts';
import { addSpirit, damageOf, heal } from './damage.ts';
import { isAttack, isFree } from './frames.ts';
import { clamp, forwardOf, isInView, placeOf, sharesDepth } from './geometry.ts';
import { takeBlow } from './hit-reactions.ts';
import type { Box } from './move.ts';
import { foesOf } from './spawn.ts';
import { type Actor, type Brawl, FLOOR, type Hero, type Item, type Shot } from './state.ts';

/** Taller than it is drawn, so that a level swing breaks it. */
const JAR_BOX: Box = { left: -22, right: 22, bottom: 0, top: 100 };
const ARROW_BOX: Box = { left: -20, right: 20, bottom: -3, top: 3 };
export const ARROW = { speedPx: { enemy: 6, hero: 13 }, aheadPx: 30, heightPx: 62 } as const;
const PICKUP = { reachPx: 32, hp: 40, spirit: 50, points: 200 } as const;

function shotOf(brawl: Brawl, archer: Actor): Omit<Shot, 'struck'> {
  const hero = brawl.heroes[archer.id];
  const pierces = hero?.controls.isFullDraw ?? false;
  const kind = pierces ? 'piercing' : isAttack(archer.action) ? archer.action : 'shoot';
  return { by: hero?.id ?? null, damage: damageOf(brawl, kind, archer), pierces };
}

export function shootArrow(brawl: Brawl, archer: Actor): void {
  const at = { x: archer.x + forwardOf(archer) * ARROW.aheadPx, y: archer.y, height: ARROW.heightPx };
  const shot = { ...shotOf(brawl, archer), struck: [] };
  const extraLanes = archer.team === 'hero' ? boonsOf(brawl).flatMap((boon) => boon.arrowLanesPx ?? []) : [];
  for (const lanePx of [0, ...extraLanes]) {
    const y = clamp(at.y + lanePx, FLOOR.top, FLOOR.bottom);
    brawl.items.push({ id: brawl.nextId++, kind: 'arrow', facing: archer.facing, shot, ...at, y });
  }
  brawl.events.push({ type: 'shot', ...at });
}

export function breakJars(brawl: Brawl, hero: Actor, hit: Box): void {
  brawl.items = brawl.items.map((item) => {
    if (!item.holds || !sharesDepth(hero, item) || !overlap(hit, placed(JAR_BOX, item))) return item;
    brawl.events.push({ type: 'broke', ...placeOf(item) });
    return { id: brawl.nextId++, kind: item.holds, facing: item.facing, ...placeOf(item) };
  });
}

/** A well-timed swing cuts a foe's arrow down. */
function isCutDown(brawl: Brawl, arrow: Item, box: Box): boolean {
  return brawl.heroes.some((hero) => {
    const hit = sharesDepth(arrow, hero) && hitBoxOf(brawl, hero);
    return hit && overlap(hit, box);
  });
}

function flyArrow(brawl: Brawl, arrow: Item): boolean {
  const { damage, pierces, struck, by: archer } = arrow.shot!;
  const by = archer === null ? undefined : brawl.heroes[archer];
  arrow.x += forwardOf(arrow) * ARROW.speedPx[by ? 'hero' : 'enemy'];
  const box = placed(ARROW_BOX, arrow);
  if (!by && isCutDown(brawl, arrow, box)) {
    brawl.events.push({ type: 'blocked', ...placeOf(arrow) });
    return false;
  }
  for (const { victim, at } of touchedBy(
    brawl,
    { box, place: arrow, struck },
    by ? foesOf(brawl) : brawl.heroes,
  )) {
    const kind = pierces ? 'piercing' : 'shoot';
    if (!takeBlow(brawl, victim, { kind, damage, from: -forwardOf(arrow), at, by }) || !pierces) return false;
  }
  return isInView(brawl, arrow.x, -ARROW_BOX.right);
}

/** Moves an item on by a tick. False once it is used up. */
type Behaviour = (brawl: Brawl, item: Item) => boolean;

const pickup =
  (give: (brawl: Brawl, hero: Hero) => void): Behaviour =>
  (brawl, item) => {
    const hero = brawl.heroes.find(
      (each) => isFree(each) && sharesDepth(each, item) && Math.abs(each.x - item.x) <= PICKUP.reachPx,
    );
    if (!hero) return true;
    give(brawl, hero);
    brawl.score += PICKUP.points;
    brawl.events.push({ type: 'collected', ...placeOf(item) });
    return false;
  };

const BEHAVIOURS: Readonly<Record<Item['kind'], Behaviour>> = {
  jar: () => true,
  arrow: flyArrow,
  food: pickup((_, hero) => heal(hero, PICKUP.hp)),
  spirit: pickup((brawl, hero) => addSpirit(brawl, hero, PICKUP.spirit)),
};

export function moveItems(brawl: Brawl): void {
  brawl.items = brawl.items.filter((item) => BEHAVIOURS[item.kind](brawl, item));
}
