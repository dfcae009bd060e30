import { begin } from './frames.ts';
import { face } from './geometry.ts';
import { roll } from './random.ts';
import type { Troop } from './setup.ts';
import type { Actor, Brawl } from './state.ts';

export function actorOf(troop: Troop, id: number, team: Actor['team'], x: number, y: number): Actor {
  return {
    id,
    kind: troop.kind,
    team,
    rank: troop.rank,
    maxHp: troop.hp,
    hp: troop.hp,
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
    troop,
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
export function enlist(brawl: Brawl, troop: Troop, x: number, y: number): Actor {
  const hp = Math.round(troop.hp * (troop.rank === 'plain' ? 1 : brawl.setup.challenge.bossHp));
  const enemy = actorOf({ ...troop, hp }, brawl.nextId++, 'enemy', x, y);
  enemy.intent.restTicks = roll(brawl, 20, 70);
  face(enemy, brawl.fighters[0].x - x);
  begin(brawl, enemy, 'stand');
  brawl.fighters.push(enemy);
  return enemy;
}
