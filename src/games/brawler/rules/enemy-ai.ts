import { difficultyOf } from './difficulty.ts';
import { begin, framesOf, isAttack, isFree, loopAction, reachOf, ticksOf, windUpOf } from './frames.ts';
import { aheadOf, clamp, face, isInView, keptInView } from './geometry.ts';
import { stagger } from './hit-reactions.ts';
import { ENEMY_MARGIN_PX, RUN_PACE, step, walkTo } from './motion.ts';
import { randomInt } from './random.ts';
import type { EnemyAi, Tactic } from './setup.ts';
import { type Actor, type Brawl, FLOOR, type Hero } from './state.ts';

const WIND_UP_TICKS = { least: 24, most: 36 } as const;
/** How nearly it lines up with the hero before it attacks. */
const AIM_PX = 14;
/** Foes wait, and shoot, no nearer than this to the edge of the view, which draws the fight to the middle. */
const POST_MARGIN_PX = 200;
/** One that is nearer the edge than this runs in. */
const EDGE_PX = 150;
/** An attack that reaches further than this is made from a distance. */
const LONG_REACH_PX = 400;
/** How much nearer a hero must be to draw a foe, for each foe that is already after that hero. */
const CROWDING_PX = 90;

const targetOf = ({ heroes }: Brawl, { intent }: Actor): Hero => heroes[intent.target]!;

function chooseTarget({ heroes, fighters }: Brawl, enemy: Actor): void {
  const costOf = (hero: Hero) => {
    const rivals = fighters.filter(
      ({ team, intent }) => team === 'enemy' && intent !== enemy.intent && intent.target === hero.id,
    );
    return hero.hp > 0 ? Math.abs(hero.x - enemy.x) + rivals.length * CROWDING_PX : Infinity;
  };
  enemy.intent.target = heroes.reduce((best, hero) => (costOf(hero) < costOf(best) ? hero : best)).id;
}

function beginWindUp(brawl: Brawl, enemy: Actor, tactic: Tactic): void {
  const wanted = tactic.windUpTicks + brawl.setup.difficulty.extraWindUpTicks;
  const tableTicks = ticksOf(windUpOf(framesOf(brawl, enemy, tactic.action)));
  const extraTicks = clamp(wanted, WIND_UP_TICKS.least, WIND_UP_TICKS.most) - tableTicks;
  begin(brawl, enemy, tactic.action, Math.max(0, extraTicks));
  brawl.events.push({ type: 'signalled', fighter: enemy.id });
}

/** No enemy attacks a hero who is down, or only just up. */
function mayAttack(brawl: Brawl, enemy: Actor): boolean {
  const hero = targetOf(brawl, enemy);
  const isOpen =
    hero.hp > 0 &&
    hero.action !== 'fall' &&
    hero.action !== 'recover' &&
    hero.safeTicks < WIND_UP_TICKS.least;
  return isOpen && isInView(brawl, enemy.x, ENEMY_MARGIN_PX);
}

function closeIn(brawl: Brawl, enemy: Actor, tactic: Tactic): void {
  const hero = targetOf(brawl, enemy);
  const frames = framesOf(brawl, enemy, tactic.action);
  const rangePx = reachOf(frames);
  const aheadPx = aheadOf(enemy, hero);
  const isAimed = aheadPx >= 0 && aheadPx <= rangePx && Math.abs(hero.y - enemy.y) <= AIM_PX;
  const marginPx = rangePx > LONG_REACH_PX ? POST_MARGIN_PX : ENEMY_MARGIN_PX;
  // A hazard finds the hero wherever it is summoned from.
  if (rangePx === 0 || (isAimed && isInView(brawl, enemy.x, marginPx - AIM_PX))) {
    enemy.intent.attacksMade++;
    return beginWindUp(brawl, enemy, tactic);
  }
  const x = clamp(enemy.x, hero.x - rangePx + AIM_PX, hero.x + rangePx - AIM_PX);
  walkTo(brawl, enemy, keptInView(brawl, x, marginPx), hero.y, 1);
}

function watchHero(brawl: Brawl, enemy: Actor, ai: EnemyAi): void {
  const hero = targetOf(brawl, enemy);
  const { intent } = enemy;
  intent.turnedTicks = aheadOf(enemy, hero) < 0 ? intent.turnedTicks + 1 : 0;
  if (intent.turnedTicks > ai.turnTicks) face(enemy, hero.x - enemy.x);
}

/** On the tick that an attack ends: follows it up, or hands back the token and rests. */
export function endAttack(brawl: Brawl, enemy: Actor): void {
  const { intent, stats } = enemy;
  const followUp = intent.tactic?.followUp;
  if (followUp && mayAttack(brawl, enemy)) {
    intent.tactic = followUp;
    face(enemy, targetOf(brawl, enemy).x - enemy.x);
    return beginWindUp(brawl, enemy, followUp);
  }
  if (intent.tactic?.staggers) stagger(brawl, enemy);
  intent.tactic = null;
  intent.restTicks =
    Math.round((stats.ai?.restTicks ?? 0) * difficultyOf(brawl).rest) + randomInt(brawl, 0, 30);
}

function runIn(brawl: Brawl, enemy: Actor): void {
  const inward = Math.sign(keptInView(brawl, enemy.x, EDGE_PX) - enemy.x);
  loopAction(brawl, enemy, 'run');
  face(enemy, inward);
  step(enemy, inward, 0, RUN_PACE);
}

export function think(brawl: Brawl, enemy: Actor): void {
  const { ai } = enemy.stats;
  if (!ai || !isFree(enemy)) return;
  const { still } = brawl.setup;
  if (!still) watchHero(brawl, enemy, ai);
  // Even a still enemy comes in during a lock, or the lock could never open.
  if (!enemy.hasEntered && (!still || brawl.camera.locked)) runIn(brawl, enemy);
  else if (still) loopAction(brawl, enemy, 'stand');
  else if (enemy.intent.tactic && mayAttack(brawl, enemy)) closeIn(brawl, enemy, enemy.intent.tactic);
  else if (!isInView(brawl, enemy.x, EDGE_PX)) runIn(brawl, enemy);
  else surround(brawl, enemy, ai);
}

/** One that has chased for this long lets another try. */
const PATIENCE_TICKS = 200;

function keepsToken(enemy: Actor): boolean {
  return isAttack(enemy.action) || (isFree(enemy) && enemy.intent.restTicks > -PATIENCE_TICKS);
}

/** Only the holder of a token may attack. A spare one goes to whoever has waited longest. */
export function dealTokens(brawl: Brawl): void {
  let spare = difficultyOf(brawl).tokens;
  let next: Actor | undefined;
  for (const enemy of brawl.fighters) {
    const { intent } = enemy;
    if (!enemy.stats.ai) continue;
    intent.restTicks--;
    if (intent.tactic && !keepsToken(enemy)) {
      intent.tactic = null;
      intent.restTicks = 0;
    } else if (intent.tactic) spare--;
    else if (enemy.hasEntered && isFree(enemy) && intent.restTicks < (next?.intent.restTicks ?? 0))
      next = enemy;
  }
  const tactics = next?.stats.ai?.tactics;
  if (spare <= 0 || !next || !tactics) return;
  next.intent.tactic = tactics[next.intent.attacksMade % tactics.length] ?? null;
  next.intent.restTicks = 0;
}

/** Depths from the hero for the first, second and later enemies on one side. */
const LANES_PX = [0, -48, 48, -90, 90];
const RANK_GAP_PX = 22;
/** How far an enemy keeps from the hero on the way round, and the space that it needs on the other side. */
const CLEARANCE_PX = 60;
const ROOM_PX = 80;
const SLACK_PX = 26;

function choosePost(brawl: Brawl, enemy: Actor, ai: EnemyAi): void {
  chooseTarget(brawl, enemy);
  const hero = targetOf(brawl, enemy);
  const countOn = (side: number) =>
    brawl.fighters.filter(
      ({ hp, intent }) =>
        intent !== enemy.intent && hp > 0 && intent.target === hero.id && intent.post.x * side > 0,
    ).length;
  const own = enemy.x < hero.x ? -1 : 1;
  const hasRoom = (side: number) => isInView(brawl, hero.x + side * ROOM_PX, POST_MARGIN_PX);
  const crosses = ai.flanks && hasRoom(-own) && (!hasRoom(own) || countOn(-own) < countOn(own));
  const side = crosses ? -own : own;
  const rank = countOn(side);
  enemy.intent.post = {
    x: side * (ai.waitsAtPx + rank * RANK_GAP_PX + randomInt(brawl, -15, 25)),
    y: (LANES_PX[(enemy.id + rank) % (rank < 3 ? 3 : LANES_PX.length)] ?? 0) + randomInt(brawl, -12, 12),
    ticks: randomInt(brawl, 100, 170),
  };
}

/** An enemy without a token takes its place in a ring round the hero. */
function surround(brawl: Brawl, enemy: Actor, ai: EnemyAi): void {
  if (enemy.intent.post.ticks-- <= 0 || targetOf(brawl, enemy).action === 'down')
    choosePost(brawl, enemy, ai);
  const hero = targetOf(brawl, enemy);
  const { post } = enemy.intent;
  const isCrossing = ai.flanks && (enemy.x - hero.x) * Math.sign(post.x) < CLEARANCE_PX / 2;
  const goesAbove =
    hero.y + CLEARANCE_PX > FLOOR.bottom || (enemy.y < hero.y && hero.y - CLEARANCE_PX >= FLOOR.top);
  const y = hero.y + (isCrossing ? (goesAbove ? -CLEARANCE_PX : CLEARANCE_PX) : post.y);
  walkTo(brawl, enemy, keptInView(brawl, hero.x + post.x, POST_MARGIN_PX), y, SLACK_PX);
}
