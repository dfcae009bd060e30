import type { Direction } from '../../rules/grid.ts';
import type { Arena, Runner, Spot } from './arena.ts';
import { type FillBound, fillBoundIn } from './chambers.ts';
import { feastProspects, feastStanding, feastWorth } from './feast-evaluation.ts';
import { FEAST_GOAL } from './levels.ts';
import type { Territory } from './territory.ts';

const WIN = 1e8;
const SPOT_WORTH = 10;
/** Once the snakes are apart a lead is nearly certain, so a spot counts for more. */
const SETTLED_SPOT_WORTH = 30;
/** A draw is worse than an even game. Were it much worse, the threat of one would drive the bot off its ground. */
const BLOCKADE_DRAW = -50;

/** Alpha-beta against a lone rival, who is taken to know the bot's move. */
export class AlphaBeta {
  isCutShort = false;
  reachedHorizon = false;
  private readonly fillBound: FillBound;
  private readonly rival: Runner;
  private readonly draw: number;
  /** The history heuristic: for the bot and then the rival, how well each move from each spot has done. */
  private readonly history: Int32Array;
  private stepsAhead = 0;
  private readonly arena: Arena;
  private readonly territory: Territory;
  private readonly isTimeUp: () => boolean;

  constructor(arena: Arena, territory: Territory, isTimeUp: () => boolean) {
    this.arena = arena;
    this.territory = territory;
    this.isTimeUp = isTimeUp;
    this.fillBound = fillBoundIn(arena);
    this.rival = arena.runners[1] ?? arena.me;
    this.draw = arena.trails ? BLOCKADE_DRAW : -WIN / 2;
    this.history = new Int32Array(arena.opensAt.length * 8);
  }

  worthOf(spot: Spot, depth: number, toBeat: number): number {
    return this.worstReply(spot, depth, toBeat, Infinity);
  }

  private bestMove(depth: number, alpha: number, beta: number): number {
    const { arena, rival } = this;
    const { me } = arena;
    if (me.eaten >= FEAST_GOAL) return rival.eaten >= FEAST_GOAL ? this.draw : WIN - this.stepsAhead;
    if (rival.eaten >= FEAST_GOAL) return this.stepsAhead - WIN;
    if (arena.exits(me.head) === 0) return arena.exits(rival.head) === 0 ? this.draw : this.stepsAhead - WIN;
    if (depth === 0) return this.estimate();

    const ways = this.waysByHistory(me);
    let best = -Infinity;
    let bestWay = ways[0]!;
    for (const way of ways) {
      const worth = this.worstReply(arena.ahead(me, way), depth, Math.max(alpha, best), beta);
      if (worth > best) [best, bestWay] = [worth, way];
      if (best >= beta) break;
    }
    if (best > alpha) this.history[this.historySlot(me, bestWay)]! += depth * depth;
    return best;
  }

  private worstReply(spot: Spot, depth: number, alpha: number, beta: number): number {
    if ((this.isCutShort ||= this.isTimeUp())) return 0;
    const { arena, rival } = this;
    const eats = arena.foods.has(spot);
    // Without this, a meal could always be put off until the last step searched.
    const delay = eats ? this.stepsAhead : 0;
    const ways = this.waysByHistory(rival);
    const meetsHead = arena.isBeside(rival, spot);
    return arena.trying(arena.me, spot, () => {
      if (ways.length === 0) return WIN - this.stepsAhead;
      let worst = meetsHead ? this.draw : Infinity;
      let worstWay = ways[0]!;
      for (const way of ways) {
        if (worst <= alpha) break;
        const reply = arena.ahead(rival, way);
        if (reply === spot) continue;
        const ceiling = Math.min(beta, worst) + delay;
        const worth =
          arena.trying(rival, reply, () => this.stepOn(eats, depth, alpha + delay, ceiling)) - delay;
        if (worth < worst) [worst, worstWay] = [worth, way];
      }
      if (worst < beta) this.history[this.historySlot(rival, worstWay)]! += depth * depth;
      return worst;
    });
  }

  /** A meal holds the bot's tail back. To be safe, it is taken to hold back every tail. */
  private stepOn(hasEaten: boolean, depth: number, alpha: number, beta: number): number {
    this.stepsAhead++;
    this.arena.now += +!hasEaten;
    const worth = this.bestMove(depth - 1, alpha, beta);
    this.arena.now -= +!hasEaten;
    this.stepsAhead--;
    return worth;
  }

  private estimate(): number {
    if ((this.isCutShort ||= this.isTimeUp())) return 0;
    const { arena, territory, fillBound, rival } = this;
    this.reachedHorizon = true;
    territory.flood();
    if (!arena.trails) {
      const worthTo = (place: number) =>
        feastWorth(arena, territory, place) + feastProspects(arena, territory, place);
      const place = arena.runners.indexOf(rival);
      // Keeping the rival from food wins rounds, but the bot would stand guard for ever over one that never comes.
      return worthTo(0) - (arena.isStalled ? feastStanding(arena, territory, place) : worthTo(place));
    }
    // While the front is open, a plain count searches twice as many positions, and wins more for it.
    const isApart = territory.neighbour === 0;
    const spotsOf = (runner: Runner) =>
      isApart ? fillBound(runner.head, territory.claims) : territory.sizes[arena.runners.indexOf(runner)]!;
    const [own, rivals] = [spotsOf(arena.me), spotsOf(rival)];
    return (own - rivals) * (isApart ? SETTLED_SPOT_WORTH : SPOT_WORTH);
  }

  private historySlot(runner: Runner, way: Direction): number {
    return runner.head * 8 + (runner === this.rival ? 4 : 0) + way;
  }

  private waysByHistory(runner: Runner): Direction[] {
    const scoreOf = (way: Direction) => this.history[this.historySlot(runner, way)]!;
    return this.arena.openWays(runner).sort((a, b) => scoreOf(b) - scoreOf(a));
  }
}
