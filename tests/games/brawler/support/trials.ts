/** Whole stages, played by the scripted players. */
import type { Player } from '../../../../src/games/brawler/bots/bot.ts';
import type { Repertoire } from '../../../../src/games/brawler/bots/plan.ts';
import type { Brawl, HeroKind } from '../../../../src/games/brawler/rules/state.ts';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { beginBrawl, type BrawlChoice } from '../../../../src/games/brawler/stages/begin.ts';
import { masher, scriptedPlayer } from './scripted-player.ts';

const TEN_MINUTES = 36_000;

export const begin = (choice: Partial<BrawlChoice>) =>
  beginBrawl({ stage: '1', hero: 'huang', difficulty: 'normal', seed: 1, ...choice });

export function play(brawl: Brawl, players: readonly Player[], afterTick = () => {}): Brawl {
  for (let ticks = 0; ticks < TEN_MINUTES && !brawl.end; ticks++) {
    tick(brawl, ...players.map((player) => player(brawl)));
    afterTick();
  }
  return brawl;
}

/** The three stages on normal, with each seed. `damage` is the mean for all three together. */
export function campaigns(hero: HeroKind, seeds: readonly number[], repertoire?: Partial<Repertoire>) {
  const brawls = seeds.flatMap((seed) =>
    (['1', '2', '3'] as const).map((stage) =>
      play(begin({ stage, hero, seed }), [scriptedPlayer(repertoire)]),
    ),
  );
  const damage = brawls.reduce((sum, { tally }) => sum + tally.damage, 0) / seeds.length;
  return { damage, ends: new Set(brawls.map(({ end }) => end)) };
}

export const mashed = (choice: Partial<BrawlChoice>) => play(begin(choice), [masher()]).end;
