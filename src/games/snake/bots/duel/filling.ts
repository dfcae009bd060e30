import type { Arena, Spot } from './arena.ts';
import { type FillBound, fillBoundIn } from './chambers.ts';

/** The search for the longest trail through a region that the bot has to itself. */
export class Filling {
  isCutShort = false;
  reachedHorizon = false;
  private readonly fillBound: FillBound;
  private readonly arena: Arena;
  private readonly claims: Uint8Array;
  private readonly isTimeUp: () => boolean;

  constructor(arena: Arena, claims: Uint8Array, isTimeUp: () => boolean) {
    this.arena = arena;
    this.claims = claims;
    this.isTimeUp = isTimeUp;
    this.fillBound = fillBoundIn(arena);
  }

  /** The steps that may be taken by way of `spot`. It gives up on a line that cannot beat `toBeat`. */
  worthOf(spot: Spot, depth: number, toBeat: number): number {
    if ((this.isCutShort ||= this.isTimeUp())) return 0;
    return 1 + this.arena.trying(this.arena.me, spot, () => this.stepsLeft(depth - 1, toBeat - 1));
  }

  private stepsLeft(depth: number, toBeat: number): number {
    const { arena } = this;
    const bound = this.fillBound(arena.me.head, this.claims);
    if (bound === 0 || bound <= toBeat) return bound;
    if (depth === 0) {
      this.reachedHorizon = true;
      return bound;
    }
    let best = 0;
    for (const way of arena.waysBySafety()) {
      best = Math.max(best, this.worthOf(arena.ahead(arena.me, way), depth, Math.max(best, toBeat)));
      if (best >= bound) return bound;
    }
    return best;
  }
}
