import type { Arena, Spot } from './arena.ts';
import { type FillBound, fillBoundIn } from './chambers.ts';

/** A longer trail takes too long to lay at the end of every line, so there the bound must do. */
const LONGEST_TRIAL = 200;

/** The search for the longest trail through a region that the bot has to itself. */
export class Filling {
  isCutShort = false;
  reachedHorizon = false;
  private readonly fillBound: FillBound;
  private triesTrails = false;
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
    // The first depth must be quick, since there may be no time for another.
    this.triesTrails = depth > 1 && this.fillBound(this.arena.me.head, this.claims) <= LONGEST_TRIAL;
    return this.stepsBy(spot, depth, toBeat);
  }

  private stepsBy(spot: Spot, depth: number, toBeat: number): number {
    if ((this.isCutShort ||= this.isTimeUp())) return 0;
    return 1 + this.arena.trying(this.arena.me, spot, () => this.stepsLeft(depth - 1, toBeat - 1));
  }

  private stepsLeft(depth: number, toBeat: number): number {
    const { arena } = this;
    const bound = this.fillBound(arena.me.head, this.claims);
    if (bound === 0 || bound <= toBeat) return bound;
    if (depth === 0) {
      const steps = this.triesTrails ? this.trialTrail(bound, toBeat) : bound;
      this.reachedHorizon ||= !this.triesTrails || steps < bound;
      return steps;
    }
    let best = 0;
    for (const way of arena.waysBySafety()) {
      best = Math.max(best, this.stepsBy(arena.ahead(arena.me, way), depth, Math.max(best, toBeat)));
      if (best >= bound) return bound;
    }
    return best;
  }

  /** The length of one real trail, which hugs walls unless that lowers the bound. The bound alone overlooks many small losses. */
  private trialTrail(bound: number, toBeat: number): number {
    const { arena } = this;
    if (bound === 0 || bound <= toBeat || (this.isCutShort ||= this.isTimeUp())) return bound;
    let best = { spot: 0, bound: -1 };
    for (const way of arena.waysBySafety()) {
      const spot = arena.ahead(arena.me, way);
      const after = arena.trying(arena.me, spot, () => this.fillBound(spot, this.claims));
      if (after > best.bound) best = { spot, bound: after };
      if (after >= bound - 1) break;
    }
    return 1 + arena.trying(arena.me, best.spot, () => this.trialTrail(best.bound, toBeat - 1));
  }
}
