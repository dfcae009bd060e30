import { isInView, keptInView } from './geometry.ts';
import { ENEMY_MARGIN_PX, walkTo } from './motion.ts';
import { roll } from './random.ts';
import type { Mind } from './setup.ts';
import { FLOOR, type Actor, type Brawl } from './state.ts';

/** Depths from the hero for the first, second and later enemies on one side. */
const LANES_PX = [0, -48, 48, -90, 90];
const RANK_GAP_PX = 22;
/** The berth given to the hero on the way round, and the room that a side needs. */
const BERTH_PX = 60;
const ROOM_PX = 120;
const SLACK_PX = 26;

function choosePost(brawl: Brawl, enemy: Actor, mind: Mind): void {
  const [hero] = brawl.fighters;
  const countOn = (side: number) =>
    brawl.fighters.filter((other) => other !== enemy && other.hp > 0 && other.intent.post.x * side > 0)
      .length;
  const own = enemy.x < hero.x ? -1 : 1;
  const hasRoom = (side: number) => isInView(brawl, hero.x + side * ROOM_PX, ENEMY_MARGIN_PX);
  const crosses = mind.flanks && hasRoom(-own) && (!hasRoom(own) || countOn(-own) < countOn(own));
  const side = crosses ? -own : own;
  const rank = countOn(side);
  enemy.intent.post = {
    x: side * (mind.waitsAtPx + rank * RANK_GAP_PX + roll(brawl, -15, 25)),
    y: (LANES_PX[(enemy.id + rank) % (rank < 3 ? 3 : LANES_PX.length)] ?? 0) + roll(brawl, -12, 12),
    ticks: roll(brawl, 100, 170),
  };
}

/** An enemy without a token takes its place in a ring round the hero. */
export function surround(brawl: Brawl, enemy: Actor, mind: Mind): void {
  const [hero] = brawl.fighters;
  if (enemy.intent.post.ticks-- <= 0) choosePost(brawl, enemy, mind);
  const { post } = enemy.intent;
  const isCrossing = mind.flanks && (enemy.x - hero.x) * Math.sign(post.x) < BERTH_PX / 2;
  const goesAbove = hero.y + BERTH_PX > FLOOR.bottom || (enemy.y < hero.y && hero.y - BERTH_PX >= FLOOR.top);
  const y = hero.y + (isCrossing ? (goesAbove ? -BERTH_PX : BERTH_PX) : post.y);
  walkTo(brawl, enemy, keptInView(brawl, hero.x + post.x, ENEMY_MARGIN_PX), y, SLACK_PX);
}
