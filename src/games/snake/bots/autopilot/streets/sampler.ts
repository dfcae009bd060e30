import { type Cell, OUTSIDE } from '../../../rules/grid.ts';
import type { Draw } from '../../../rules/random.ts';
import type { Guide } from './guide.ts';
import { crossingFrom, roundFrom } from './layout.ts';
import type { Trail } from './trail.ts';

/** What a wandering draft does at a fork. The first two hug the body, on one side or the other. */
const WHIMS = ['round', 'cross', 'direct'] as const;
const MOST_FORKS_A_WHIM = 8;

/** Makes up routes to food, as steps on trial. Each wanders for a while, then heads home. */
export class Drafter {
  private readonly trail: Trail;
  private readonly guide: Guide;
  private readonly draw: Draw;
  /** Where the best route so far goes from each cell. A draft that meets it on the way home follows it. */
  private readonly habits: Int32Array;
  private whim: (typeof WHIMS)[number] = 'direct';
  private forksLeft = 0;
  /** Bits that break ties, one for each step. */
  private coins = 0;

  constructor(trail: Trail, guide: Guide, draw: Draw) {
    this.trail = trail;
    this.guide = guide;
    this.draw = draw;
    this.habits = new Int32Array(trail.streets.cells);
  }

  favour(route: readonly Cell[]): void {
    this.habits.fill(OUTSIDE);
    for (let at = 1; at < route.length; at++) this.habits[route[at - 1]!] = route[at]!;
  }

  /** Carries the trial on to at most `mostSteps` in all, and tells whether it ate. */
  finish(wanderSteps: number, mostSteps: number): boolean {
    const { trail, guide } = this;
    const { targets } = trail.streets;
    const homeFrom = trail.tried + wanderSteps;
    this.forksLeft = 0;
    this.coins = this.draw(2 ** 30);
    while (trail.tried < mostSteps) {
      const round = targets[roundFrom(trail.head)]!;
      const cross = targets[crossingFrom(trail.head)]!;
      const goesRound =
        trail.canEnter(round) &&
        (!trail.canEnter(cross) || this.prefers(round, cross, trail.tried < homeFrom));
      const next = goesRound ? round : cross;
      const eats = guide.distances[next] === 0 && trail.canEatAt(next);
      trail.tryStep(next);
      if (eats) return true;
    }
    return false;
  }

  /** Whether to go round at a fork. The reasons come in order of weight. */
  private prefers(round: Cell, cross: Cell, isWandering: boolean): boolean {
    const { trail } = this;
    const { head, tried } = trail;
    const { distances, deadline, loopsSince } = this.guide;

    const crossingLoops = trail.closesLoop(crossingFrom(head), loopsSince);
    if (crossingLoops !== trail.closesLoop(roundFrom(head), loopsSince)) return crossingLoops;

    const saving = distances[cross]! - distances[round]!;
    const couldBeLate = tried + Math.max(distances[cross]!, distances[round]!) >= deadline;
    if (couldBeLate && saving !== 0) return saving > 0;

    if (isWandering && this.nextWhim() !== 'direct') return this.whim === 'round';
    if (!isWandering && this.habits[head] !== OUTSIDE) return this.habits[head] === round;
    return saving === 0 ? ((this.coins >> (tried % 30)) & 1) === 1 : saving > 0;
  }

  private nextWhim() {
    if (this.forksLeft-- === 0) {
      this.whim = WHIMS[this.draw(WHIMS.length)]!;
      this.forksLeft = this.draw(MOST_FORKS_A_WHIM);
    }
    return this.whim;
  }
}
