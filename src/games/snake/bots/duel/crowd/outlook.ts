import type { Arena } from '../arena.ts';
import { fillBoundIn } from '../chambers.ts';
import { cramp } from '../feast-evaluation.ts';
import { FEAST_GOAL } from '../levels.ts';
import type { Territory } from '../territory.ts';

/** What things are worth in Feast, fitted to some thousands of rounds against three `medium`. */
const FEAST = {
  meal: 30,
  /** A food that the bot will reach first, and one that a rival will. Each fades with the steps to it. */
  ownFood: 25,
  rivalFood: -14,
  fade: 0.9,
  /** The whole board, and what that gains for each food that is about to fall somewhere on it. */
  ground: 14,
  groundPerFood: 25,
  rival: -10,
  /** To be trapped, or to let a rival reach the goal. */
  defeat: -300,
};

/** How much the best rival's ground counts against the bot's own. */
const RIVAL_SHARE = 0.5;

/** How a search among several rivals weighs its lines. */
export interface Outlook {
  readonly deepest: number;
  /** How much of a line's worth lasts to its next step. Rivals may not move as expected, so the way there counts too. */
  readonly memory: number;
  /** What it costs to enter a spot that a rival could enter too, but is not expected to. */
  readonly contestCost: number;
  /** What the arena is worth as it stands, once its territory is flooded. */
  estimate(): number;
}

export function blockadeOutlook(arena: Arena, territory: Territory): Outlook {
  const fillBound = fillBoundIn(arena);
  return {
    deepest: 30,
    memory: 0.5,
    contestCost: 1000,
    estimate: () =>
      fillBound(arena.me.head, territory.claims) - RIVAL_SHARE * Math.max(...territory.sizes.subarray(1)),
  };
}

export function feastOutlook(arena: Arena, territory: Territory): Outlook {
  const { me, runners, foods, opensAt } = arena;
  const served = foods.size;
  return {
    deepest: 8,
    memory: 0.6,
    contestCost: 4,
    estimate() {
      const groundWorth = FEAST.ground + FEAST.groundPerFood * (served - foods.size);
      let worth =
        me.eaten * FEAST.meal +
        (territory.sizes[0]! / opensAt.length) * groundWorth +
        cramp(arena, territory, 0) * FEAST.defeat;
      for (const food of foods) {
        if (!territory.isReached(food)) continue;
        const steps = territory.distances[food]!;
        // A careful rival gives way where heads would meet.
        const winsTie = territory.isTied(food) && arena.distance(me.head, food) === steps;
        worth += (winsTie || territory.owns(0, food) ? FEAST.ownFood : FEAST.rivalFood) * FEAST.fade ** steps;
      }
      for (let place = 1; place < runners.length; place++) {
        worth += FEAST.rival * (1 - cramp(arena, territory, place));
        if (runners[place]!.eaten >= FEAST_GOAL) worth += FEAST.defeat;
      }
      return worth;
    },
  };
}
