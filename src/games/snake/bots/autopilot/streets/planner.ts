import type { Cell } from '../../../rules/grid.ts';
import { botRandom } from '../../bot-random.ts';
import { Forecast } from './forecast.ts';
import { Guide } from './guide.ts';
import { Judge } from './judge.ts';
import { lapFrom } from './lap.ts';
import { RouteSampler } from './sampler.ts';
import { MOST_LAPS, type Trail } from './trail.ts';

/** Effort is counted in cells visited, never in time, so that play is the same on every device. */
const EFFORT = {
  eachFoodPerCell: 22,
  /** Streets fit an odd×odd board worst, so it is given more thought. */
  eachFoodPerOddCell: 33,
  eachStepPerCell: 0.1,
  eachSample: 20,
  mostAtOnce: 45_000,
  overdraft: 10_000,
} as const;

const SAMPLES_PER_GUIDE = 12;
const MOST_WANDER_STEPS = 40;
/** Streets seldom allow the very soonest arrival, so deadlines and samples get a few steps more. */
const DEADLINE_SLACK_STEPS = 3;
const SAMPLE_SLACK_STEPS = 8;

/** Always has a route to food, and spends a little effort on improving it at every step. */
export class Planner {
  private foods: readonly Cell[] = [];
  /** The effort that it may have spent by now. */
  private allowance = 0;
  private sampleEffort = 0;
  private readonly draw = botRandom('planner');
  private readonly guide: Guide;
  private readonly forecast: Forecast;
  private readonly sampler: RouteSampler;
  private readonly judge: Judge;
  private readonly trail: Trail;

  constructor(trail: Trail) {
    this.trail = trail;
    this.guide = new Guide(trail);
    this.forecast = new Forecast(trail);
    this.sampler = new RouteSampler(trail, this.guide, this.draw);
    this.judge = new Judge(trail, this.forecast);
  }

  /** The cells still to enter, in order. Whoever takes a step removes it. */
  get route(): Cell[] {
    return this.judge.route;
  }

  begin(foods: readonly Cell[]): void {
    this.foods = foods;
    this.judge.forget();
    this.sampler.setBestRoute([]);
    const { cells } = this.trail.streets;
    this.allow(cells * (cells & 1 ? EFFORT.eachFoodPerOddCell : EFFORT.eachFoodPerCell));
    this.search();
    if (this.route.length === 0) this.takeLap();
  }

  improve(): void {
    this.allow(this.credit + EFFORT.eachStepPerCell * this.trail.streets.cells);
    if (this.credit > 0 && this.trail.isAtFork()) this.search();
  }

  private get credit(): number {
    return this.allowance - this.sampleEffort - this.guide.effort - this.forecast.effort;
  }

  private allow(credit: number): void {
    this.allowance += Math.min(credit, EFFORT.mostAtOnce) - this.credit;
  }

  private search(): void {
    const soonest = this.forecast.stepsTo(this.foods);
    do {
      this.guide.aim(this.foods, this.drawDeadline(soonest), this.drawLoopSteps());
      this.sample(0);
      for (let samples = 1; samples < SAMPLES_PER_GUIDE && this.credit > -EFFORT.overdraft; samples++) {
        this.sample(this.chance(0.7) ? 1 + this.draw(MOST_WANDER_STEPS) : Infinity);
      }
    } while (this.credit > 0);
  }

  /** Either in a hurry, or with time to tidy up on the way. */
  private drawDeadline(soonest: number): number {
    const leisure = this.route.length > 0 ? Math.max(0, this.longestWorthTrying() - soonest) : soonest;
    return soonest + this.draw(DEADLINE_SLACK_STEPS + (this.chance(0.5) ? leisure : 0));
  }

  /** How long a loop may outlast the meal: not at all, for any time, or for a short while. */
  private drawLoopSteps(): number {
    const { length } = this.trail;
    if (this.chance(0.4)) return 0;
    return this.chance(0.5) ? length : this.draw(1 + this.draw(length));
  }

  private longestWorthTrying(): number {
    return this.route.length + Math.floor(this.judge.nextFoodCost / 2);
  }

  /** Tries a route that starts as the best one does, or afresh. */
  private sample(wanderSteps: number): void {
    const { trail, route, guide } = this;
    const isFirst = route.length === 0;
    // If the guide shows no way, allow a long drive: one that closes no loops tidies the body until a way opens.
    const steps = isFirst
      ? 2 * Math.max(guide.deadline, guide.distances[trail.head]!)
      : this.longestWorthTrying();
    const mostSteps = Math.min(steps + SAMPLE_SLACK_STEPS, MOST_LAPS * trail.streets.tourLength);
    const kept = isFirst || this.chance(0.3) ? 0 : this.draw(route.length);
    while (trail.tried < kept) trail.tryStep(route[trail.tried]!);
    if (this.sampler.finish(wanderSteps, mostSteps) && this.judge.offer())
      this.sampler.setBestRoute(this.route);
    this.sampleEffort += EFFORT.eachSample + trail.tried;
    trail.rewindTo(0);
  }

  /** The route that cannot fail. Only food in the spare cell can need a second lap. */
  private takeLap(): void {
    const { trail } = this;
    const lap = lapFrom(trail);
    for (let eats = false; !eats;) {
      const cell = lap[trail.tried % lap.length]!;
      eats = this.foods.includes(cell) && trail.canEatAt(cell);
      trail.tryStep(cell);
    }
    this.judge.offer();
    trail.rewindTo(0);
  }

  private chance(probability: number): boolean {
    return this.draw(100) < 100 * probability;
  }
}
