import { leaderBot, type Player, playerOf } from '../../../../src/games/brawler/bots/bot.ts';
import type { Repertoire } from '../../../../src/games/brawler/bots/plan.ts';
import { strike } from '../../../../src/games/brawler/bots/techniques.ts';

/** The game's own bot as player one, with a quarter of a second's reaction. In Survival it takes the first boon. */
export function scriptedPlayer(repertoire?: Partial<Repertoire>): Player {
  const play = leaderBot(repertoire);
  return (brawl) => ({ ...play(brawl), boon: brawl.survival?.offer.length ? 0 : undefined });
}

/** Walks at the nearest foe, or onward, and mashes Attack whenever one is near. */
export const masher = (): Player =>
  playerOf(0, (situation) => {
    const { hero, foes } = situation;
    const distanceTo = ({ x, y, isDown }) =>
      Math.abs(x - hero.x) + 2 * Math.abs(y - hero.y) + (isDown ? 1000 : 0);
    const [foe] = foes.toSorted((one, other) => distanceTo(one) - distanceTo(other));
    return foe ? { ...strike(situation, foe, 'attack'), runs: false } : { x: 1 };
  });
