import { hitBoxOf, hurtBoxOf, overlap, placed } from './boxes.ts';
import { addSpirit, damageOf } from './damage.ts';
import { isFree } from './frames.ts';
import { forwardOf, isInView, placeOf, sharesDepth } from './geometry.ts';
import { takeBlow } from './hit-reactions.ts';
import type { Attack, Box } from './move.ts';
import type { Actor, Brawl, Item } from './state.ts';

/** Taller than it is drawn, so that a level swing breaks it. */
const JAR_BOX: Box = { left: -22, right: 22, bottom: 0, top: 100 };
const ARROW_BOX: Box = { left: -20, right: 20, bottom: -3, top: 3 };
const ARROW = { speedPx: 6, aheadPx: 30, heightPx: 62 } as const;
const PICKUP = { reachPx: 32, hp: 40, spirit: 50, points: 200 } as const;

export function shootArrow(brawl: Brawl, archer: Actor, attack: Attack): void {
  const at = { x: archer.x + forwardOf(archer) * ARROW.aheadPx, y: archer.y, height: ARROW.heightPx };
  const damage = damageOf(brawl, archer, attack);
  brawl.items.push({ id: brawl.nextId++, kind: 'arrow', facing: archer.facing, damage, ...at });
  brawl.events.push({ type: 'shot', ...at });
}

export function breakJars(brawl: Brawl, hero: Actor, hit: Box): void {
  brawl.items = brawl.items.map((item) => {
    if (!item.holds || !sharesDepth(hero, item) || !overlap(hit, placed(JAR_BOX, item))) return item;
    brawl.events.push({ type: 'broke', ...placeOf(item) });
    return { id: brawl.nextId++, kind: item.holds, facing: item.facing, ...placeOf(item) };
  });
}

/** A well-timed swing cuts an arrow down. */
function flyArrow(brawl: Brawl, arrow: Item, hero: Actor): boolean {
  arrow.x += forwardOf(arrow) * ARROW.speedPx;
  if (!sharesDepth(arrow, hero)) return isInView(brawl, arrow.x, -ARROW_BOX.right);
  const touches = (box: Box | undefined) => box !== undefined && overlap(box, placed(ARROW_BOX, arrow));
  const at = placeOf(arrow);
  if (touches(hitBoxOf(brawl, hero))) brawl.events.push({ type: 'blocked', ...at });
  else if (touches(hurtBoxOf(brawl, hero)))
    takeBlow(brawl, hero, { attack: 'attack', damage: arrow.damage ?? 0, from: -forwardOf(arrow), at });
  else return isInView(brawl, arrow.x, -ARROW_BOX.right);
  return false;
}

/** Moves an item on by a tick. False once it is used up. */
type Behaviour = (brawl: Brawl, item: Item, hero: Actor) => boolean;

const pickup =
  (give: (brawl: Brawl, hero: Actor) => void): Behaviour =>
  (brawl, item, hero) => {
    if (!isFree(hero) || !sharesDepth(hero, item) || Math.abs(hero.x - item.x) > PICKUP.reachPx) return true;
    give(brawl, hero);
    brawl.score += PICKUP.points;
    brawl.events.push({ type: 'collected', ...placeOf(item) });
    return false;
  };

const BEHAVIOURS: Readonly<Record<Item['kind'], Behaviour>> = {
  jar: () => true,
  arrow: flyArrow,
  food: pickup((_, hero) => (hero.hp = Math.min(hero.maxHp, hero.hp + PICKUP.hp))),
  spirit: pickup((brawl) => addSpirit(brawl, PICKUP.spirit)),
};

export function moveItems(brawl: Brawl): void {
  brawl.items = brawl.items.filter((item) => BEHAVIOURS[item.kind](brawl, item, brawl.fighters[0]));
}
