import { FIGHTERS, MOVES } from '../../../../src/games/brawler/fighters/index.ts';
import { SWORDSMAN } from '../../../../src/games/brawler/fighters/swordsman/stats.ts';
import { type Button, type Input, NO_INPUT } from '../../../../src/games/brawler/rules/input.ts';
import type { Stage, Stats } from '../../../../src/games/brawler/rules/setup.ts';
import { spawnEnemy } from '../../../../src/games/brawler/rules/spawn.ts';
import { startBrawl } from '../../../../src/games/brawler/rules/start.ts';
import type { Brawl, BrawlEvent, Difficulty, HeroKind } from '../../../../src/games/brawler/rules/state.ts';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { DIFFICULTIES } from '../../../../src/games/brawler/stages/begin.ts';

/** Takes a long beating. */
export const DUMMY: Stats = { ...SWORDSMAN, hp: 1000 };

interface Options {
  hero?: HeroKind;
  partner?: HeroKind;
  difficulty?: Difficulty;
  still?: boolean;
  jars?: Stage['jars'];
}

/** An empty field that is never cleared, with the hero at (300,350) and full of spirit. */
export function arena({
  hero = 'huang',
  partner,
  difficulty = 'normal',
  still = true,
  jars = [],
}: Options = {}) {
  const brawl = startBrawl({
    stage: { name: '1', width: 2000, start: { x: 300, y: 350 }, waves: [], jars, whenClear() {} },
    heroes: [hero, ...(partner ? [partner] : [])].map((kind) => FIGHTERS[kind].stats),
    difficulty: DIFFICULTIES[difficulty],
    moves: MOVES,
    seed: 1,
    still,
  });
  for (const each of brawl.heroes) each.spirit = 100;
  return {
    brawl,
    hero: brawl.fighters[0],
    add: (x = 380, y = 350, stats = DUMMY) => spawnEnemy(brawl, stats, x, y),
  };
}

export const run = (brawl: Brawl, ticks: number, input: Partial<Input> = {}): BrawlEvent[] =>
  Array.from({ length: ticks }, () => tick(brawl, { ...NO_INPUT, ...input })).flat();

export const press = (brawl: Brawl, ...pressed: Button[]) => run(brawl, 1, { pressed });

/** How many ticks it took. */
export function until(brawl: Brawl, isDone: () => unknown, input: Partial<Input> = {}): number {
  for (let ticks = 0; ticks < 3000; ticks++) {
    if (isDone()) return ticks;
    run(brawl, 1, input);
  }
  throw new Error(`Still waiting for ${String(isDone)}`);
}

export const happened = (brawl: Brawl, type: BrawlEvent['type']) => () =>
  brawl.events.some((event) => event.type === type);

export const count = (events: readonly BrawlEvent[], type: BrawlEvent['type']) =>
  events.filter((event) => event.type === type).length;

const KEYS: Record<string, Button[]> = {
  attack: ['attack'],
  bigAttack: ['attack'],
  jumpAttack: ['attack'],
  dash: ['down', 'jump'],
  skill: ['skill'],
  super: ['super'],
};

/** Starts one of the six attacks by its keys. The chain before a big attack is skipped. */
export function perform(brawl: Brawl, attack: string): void {
  if (attack === 'bigAttack') Object.assign(brawl.heroes[0].controls, { chain: 2, chainTicks: 30 });
  if (attack === 'jumpAttack') {
    press(brawl, 'jump');
    run(brawl, 4);
  }
  press(brawl, ...KEYS[attack]!);
}

/** Walks right until the hero has hold of a foe. */
export const grab = (brawl: Brawl) => until(brawl, () => brawl.heroes[0].action === 'grab', { x: 1 });
