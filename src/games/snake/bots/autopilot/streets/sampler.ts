import { type Cell, OUTSIDE } from '../../../rules/grid.ts';
import type { BotRandom } from '../../bot-random.ts';
import type { Guide } from './guide.ts';
import { crossingFrom, roundFrom } from './layout.ts';
import type { Trail } from './trail.ts';

/** What a wandering sample does at a fork. The first two hug the body, on one side or the other. */
const WANDER_STYLES = ['round', 'cross', 'direct'] as const;
const MOST_FORKS_PER_STYLE = 8;

/** Samples random routes to food, as trial steps. Each wanders for a while, then makes for the food. */
export class RouteSampler {
  /** Where the best route so far goes from each cell. A sample that meets it on the way to food follows it. */
  private readonly bestNext: Int32Array;
  private style: (typeof WANDER_STYLES)[number] = 'direct';
  private forksLeft = 0;
  /** Bits that break ties, one for each step. */
  private tieBits = 0;
  private readonly trail: Trail;
  private readonly guide: Guide;
  private readonly draw: BotRandom;

  constructor(trail: Trail, guide: Guide, draw: BotRandom) {
    this.trail = trail;
    this.guide = guide;
    this.draw = draw;
    this.bestNext = new Int32Array(trail.streets.cells);
  }

  setBestRoute(route: readonly Cell[]): void {
    this.bestNext.fill(OUTSIDE);
    for (let at = 1; at < route.length; at++) this.bestNext[route[at - 1]!] = route[at]!;
  }

  /** Carries the trial on to at most `mostSteps` in all, and tells whether it ate. */
  finish(wanderSteps: number, mostSteps: number): boolean {
    const { trail, guide } = this;
    const { targets } = trail.streets;
    const wanderUntil = trail.tried + wanderSteps;
    this.forksLeft = 0;
    this.tieBits = this.draw(2 ** 30);
    while (trail.tried < mostSteps) {
      const round = targets[roundFrom(trail.head)]!;
      const cross = targets[crossingFrom(trail.head)]!;
      const goesRound =
        trail.canEnter(round) &&
        (!trail.canEnter(cross) || this.prefers(round, cross, trail.tried < wanderUntil));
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

    if (isWandering && this.nextStyle() !== 'direct') return this.style === 'round';
    if (!isWandering && this.bestNext[head] !== OUTSIDE) return this.bestNext[head] === round;
    return saving === 0 ? ((this.tieBits >> (tried % 30)) & 1) === 1 : saving > 0;
  }

  private nextStyle() {
    if (this.forksLeft-- === 0) {
      this.style = WANDER_STYLES[this.draw(WANDER_STYLES.length)]!;
      this.forksLeft = this.draw(MOST_FORKS_PER_STYLE);
    }
    return this.style;
  }
}
