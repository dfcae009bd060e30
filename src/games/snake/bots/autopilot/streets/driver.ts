import type { Food } from '../../../rules/game.ts';
import type { Cell } from '../../../rules/grid.ts';
import { type Snake, cellsOf, headCell, lengthOf, tailCell } from '../../../rules/snake.ts';
import { type Sight, wayBetween } from '../../bot.ts';
import { type Streets, onStreets } from './layout.ts';
import { Planner } from './planner.ts';
import { Trail } from './trail.ts';

/** Steers a snake that lies on the streets, and keeps the planner in step with the game. */
export class Driver {
  private readonly trail: Trail;
  private readonly planner: Planner;
  private foods: readonly Food[] = [];
  /** The number of the segment that is the trail's head. */
  private segment: number;
  private readonly sight: Sight;
  private readonly snake: Snake;

  constructor(sight: Sight, snake: Snake, streets: Streets) {
    this.sight = sight;
    this.snake = snake;
    const body = cellsOf(snake).map((cell) => onStreets(streets, cell));
    this.segment = snake.head;
    this.trail = new Trail(streets, body.toReversed());
    this.planner = new Planner(this.trail);
  }

  /** Takes in the step since it was last asked. False if someone else has steered. */
  catchUp(): boolean {
    const { snake, trail, planner } = this;
    if (snake.head === this.segment) return true;
    const cell = onStreets(trail.streets, headCell(snake));
    if (snake.head !== ++this.segment || cell !== planner.route.shift()) return false;
    trail.step(cell);
    trail.length = lengthOf(snake);
    return true;
  }

  nextCell(): Cell {
    const { trail, planner } = this;
    const foods = this.sight.foods();
    const last = this.winningCell();
    if (last !== undefined) return last;
    if (planner.route.length > 0 && this.isPlanningFor(foods)) planner.improve();
    else {
      this.foods = [...foods];
      // A food waits while a bonus has the last free cell, and then that is the place to go.
      const goals = foods.length > 0 ? foods : [...this.sight.items.values()];
      planner.begin(goals.map(({ cell }) => onStreets(trail.streets, cell)));
    }
    return this.onBoard(planner.route[0]!);
  }

  route(): Cell[] {
    return this.planner.route.slice(this.snake.head - this.segment).map((cell) => this.onBoard(cell));
  }

  /** The last food needs no way on, so it may be taken from any side. This often saves a lap of an odd board. */
  private winningCell(): Cell | undefined {
    const { sight, snake } = this;
    if (lengthOf(snake) + 1 < sight.bodies.length) return undefined;
    return sight.foods().find(({ cell }) => wayBetween(sight, headCell(snake), cell) !== undefined)?.cell;
  }

  private isPlanningFor(foods: readonly Food[]): boolean {
    return foods.length === this.foods.length && foods.every((food, index) => food === this.foods[index]);
  }

  /** Chooses between the last cell and the spare, which the streets know as one. */
  private onBoard(cell: Cell): Cell {
    const { streets } = this.trail;
    if (cell !== onStreets(streets, streets.spare)) return cell;
    if (cell === this.planner.route[0] && !this.trail.canEatAt(cell)) return tailCell(this.snake);
    return this.sight.itemAt(streets.spare)?.kind === 'food' ? streets.spare : cell;
  }
}
