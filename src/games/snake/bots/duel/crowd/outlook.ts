import type { Arena } from '../arena.ts';
import { fillBoundIn } from '../chambers.ts';
import { cramp } from '../feast-evaluation.ts';
import type { Territory } from '../territory.ts';

export const T = {
  deep: 8,
  memory: 0.9,
  dare: 5,
  meal: 30,
  claim: 22,
  fade: 0.9,
  tie: 1,
  ground: 30,
  kill: 40,
  squeeze: 30,
  near: 4,
  lead: 0,
  second: 1,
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
  return {
    deepest: T.deep,
    memory: T.memory,
    contestCost: T.dare,
    estimate() {
      let worth =
        me.eaten * T.meal +
        (territory.sizes[0]! / opensAt.length) * T.ground -
        cramp(arena, territory, 0) * 300;
      for (const food of foods) {
        const steps = territory.distances[food]!;
        const isTied = territory.isTied(food) && arena.distance(me.head, food) === steps;
        if (isTied || territory.owns(0, food)) worth += (isTied ? T.tie : 1) * T.claim * T.fade ** steps;
      }
      for (let place = 1; place < runners.length; place++) {
        const threat = 1 + T.lead * Math.max(-4, runners[place]!.eaten - me.eaten);
        worth -= threat * (T.kill - T.squeeze * cramp(arena, territory, place));
      }
      return worth;
    },
  };
}
