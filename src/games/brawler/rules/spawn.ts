import { difficultyOf } from './difficulty.ts';
import { begin } from './frames.ts';
import { clamp, face, OFF_STAGE_PX, partyXOf } from './geometry.ts';
import { randomInt } from './random.ts';
import type { Foe, Stats } from './setup.ts';
import { type Actor, type Brawl, VIEW } from './state.ts';

/** Those from one side each start a little further out, so that they arrive one by one. */
const FILE_GAP_PX = 60;

export const foesOf = ({ fighters, heroes }: Brawl): Actor[] => fighters.slice(heroes.length);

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
    drift: { x: 0, y: 0 },
    struck: [],
    hasLanded: false,
    juggles: 0,
    isHelpless: false,
    thrownBy: null,
    hasEntered: false,
    intent: {
      target: 0,
      tactic: null,
      restTicks: 0,
      post: { x: 0, y: 0, ticks: 0 },
      turnedTicks: 0,
      attacksMade: 0,
    },
  };
}

/** Brings an enemy on to the field. */
export function spawnEnemy(brawl: Brawl, stats: Stats, x: number, y: number): Actor {
  const hp = Math.round(stats.hp * (stats.rank === 'plain' ? 1 : difficultyOf(brawl).bossHp));
  const enemy = actorOf({ ...stats, hp }, brawl.nextId++, 'enemy', x, y);
  enemy.intent.restTicks = randomInt(brawl, 20, 70);
  face(enemy, partyXOf(brawl) - x);
  begin(brawl, enemy, 'stand');
  brawl.fighters.push(enemy);
  return enemy;
}

const LANES = [345, 290, 410, 320, 380];

/** Soldiers who come from each side in turn. */
export const fromBothSides = (soldiers: readonly Stats[]): Foe[] =>
  soldiers.map((stats, index) => ({ stats, x: index % 2 === 0 ? 'left' : 'right', y: laneOf(index) }));

export const laneOf = (index: number): number => LANES[index % LANES.length]!;

export function sendFoes(brawl: Brawl, foes: readonly Foe[]): void {
  const outsidePx = { left: OFF_STAGE_PX, right: OFF_STAGE_PX };
  for (const { stats, x, y } of foes) {
    if (typeof x === 'number') spawnEnemy(brawl, stats, x, y);
    else {
      const fromX = brawl.camera.x + (x === 'left' ? -outsidePx.left : VIEW.width + outsidePx.right);
      spawnEnemy(brawl, stats, clamp(fromX, 0, brawl.mapWidth), y);
      outsidePx[x] += FILE_GAP_PX;
    }
  }
}

export function callEscort(brawl: Brawl, { stats: { escort = [] } }: Actor): void {
  const present = foesOf(brawl).filter(({ rank, hp }) => rank === 'plain' && hp > 0).length;
  sendFoes(brawl, fromBothSides(escort).slice(present));
}
