import { begin } from './frames.ts';
import { face } from './geometry.ts';
import { randomInt } from './random.ts';
import type { Stats } from './setup.ts';
import type { Actor, Brawl } from './state.ts';

export function actorOf(stats: Stats, id: number, team: Actor['team'], x: number, y: number): Actor {
  return {
    id,
    kind: stats.kind,
    team,
    rank: stats.rank,
    maxHp: stats.hp,
    hp: stats.hp,
    x,
    y,
    height: 0,
    facing: 'right',
    action: 'stand',
    frame: 0,
    frameTicks: 0,
    frameLength: 1,
    safeTicks: 0,
    isEnraged: false,
    stats,
    actionTicks: 0,
    extraWindUpTicks: 0,
    rise: 0,
    drift: 0,
    struck: [],
    hasLanded: false,
    hasEntered: false,
    intent: { tactic: null, restTicks: 0, post: { x: 0, y: 0, ticks: 0 }, turnedTicks: 0, attacksMade: 0 },
  };
}

/** Brings an enemy on to the field. */
export function spawnEnemy(brawl: Brawl, stats: Stats, x: number, y: number): Actor {
  const hp = Math.round(stats.hp * (stats.rank === 'plain' ? 1 : brawl.setup.difficulty.bossHp));
  const enemy = actorOf({ ...stats, hp }, brawl.nextId++, 'enemy', x, y);
  enemy.intent.restTicks = randomInt(brawl, 20, 70);
  face(enemy, brawl.fighters[0].x - x);
  begin(brawl, enemy, 'stand');
  brawl.fighters.push(enemy);
  return enemy;
}
