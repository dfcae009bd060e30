import type { Cell } from '../../../rules/grid.ts';
import type { Forecast } from './forecast.ts';
import type { Trail } from './trail.ts';

/** Above 1, because the shape that a route leaves also slows the meals after the next. */
const NEXT_FOOD_WEIGHT = 2;
const FNV_PRIME = 0x01000193;

/** Keeps the best route to the present food: the least sum of its steps and of those it leaves for the next. */
export class Judge {
  /** The cells still to enter, in order. Empty until a route has been offered. */
  route: Cell[] = [];
  /** The time of the route's meal, plus `nextFoodCost`. */
  private cost = Infinity;
  private readonly offered = new Set<number>();
  private readonly trail: Trail;
  private readonly forecast: Forecast;

  constructor(trail: Trail, forecast: Forecast) {
    this.trail = trail;
    this.forecast = forecast;
  }

  /** The part of the cost that is for reaching the next food. A tidier route could be this much longer, and win. */
  get nextFoodCost(): number {
    return this.cost - (this.trail.now - this.trail.tried) - this.route.length;
  }

  forget(): void {
    this.route = [];
    this.cost = Infinity;
    this.offered.clear();
  }

  /** Considers the steps on trial, which end in a meal, and tells whether they are the new best. */
  offer(): boolean {
    const { trail } = this;
    const print = this.fingerprint();
    if (this.offered.has(print)) return false;
    this.offered.add(print);
    const limit = (this.cost - trail.now) / NEXT_FOOD_WEIGHT;
    const cost = trail.now + NEXT_FOOD_WEIGHT * this.forecast.stepsToNextFood(limit);
    if (cost >= this.cost) return false;
    this.cost = cost;
    this.route = trail.trial();
    return true;
  }

  /** A hash of the route. Samples often repeat, and a forecast is costly. */
  private fingerprint(): number {
    const { trail } = this;
    let hash = trail.now;
    for (let back = 0; back < trail.tried; back++)
      hash = Math.imul(hash ^ trail.cellAt(trail.now - back), FNV_PRIME);
    return hash >> 2;
  }
}
