import type { Game } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction } from '../../../rules/grid.ts';
import { hooksOf } from '../../../rules/modifiers.ts';
import { type Snake, cellOf, headCell, isIntoNeck, lengthOf } from '../../../rules/snake.ts';
import { isOpen } from '../../../rules/terrain.ts';
import type { Sight } from '../../bot.ts';
import type { Effort } from '../effort.ts';
import type { Scout } from '../open/scout.ts';
import type { Rehearsal } from '../rehearsal.ts';
import { TourFinder } from './finder.ts';
import { Places } from './places.ts';
import { Tour } from './tour.ts';

const MOST_SEARCH_WORK = 25_000;
const MOST_RESHAPING_WORK = 10_000;
/** A shorter snake is quicker off the tour, and can still join it with ease. */
const JOINING_LENGTH = 14;
/** A food that has not come after this many laps is left to the improviser. */
const PATIENCE_LAPS = 4;

/** Keeps a snake on one tour of the board, and reshapes the part ahead to bring food nearer. */
export class Tourist {
  private readonly places: Places;
  private readonly finder: TourFinder;
  private readonly snake: Snake;
  /** Whether the board can turn the snake, as arrows do. They agree only with the tour that laid them. */
  private readonly isSteered: boolean;
  private tour?: Tour;
  /** The place that the head was sent to, while it is on the tour. */
  private expected?: Cell;
  /** Whether anything solid lies on the tour. If so, the way to the next meal is settled when it is rehearsed. */
  private hasStone = false;
  private eaten = -1;
  private mealStep = 0;
  private readonly sight: Sight;
  private readonly seat: number;
  private readonly rehearsal: Rehearsal;
  private readonly effort: Effort;
  private readonly scout: Scout;

  constructor(sight: Sight, seat: number, rehearsal: Rehearsal, effort: Effort, scout: Scout) {
    this.sight = sight;
    this.seat = seat;
    this.rehearsal = rehearsal;
    this.effort = effort;
    this.scout = scout;
    this.snake = sight.snakes[seat]!;
    this.isSteered = hooksOf(rehearsal.game).steer.length > 0;
    this.places = new Places(sight);
    this.finder = new TourFinder(this.places);
  }

  /** Nothing, if there is no tour or the snake cannot safely follow it. */
  choose(): Direction | undefined {
    const { sight, snake, places, expected } = this;
    const hasEaten = snake.eaten !== this.eaten;
    if (hasEaten) [this.eaten, this.mealStep] = [snake.eaten, sight.steps()];
    this.expected = undefined;
    const tour = (this.tour ??= this.find());
    const head = places.of(headCell(snake));
    if (!tour?.startAt(head) || sight.steps() - this.mealStep > PATIENCE_LAPS * tour.length) return undefined;
    const isOn = head === expected;
    if (!this.isSteered && lengthOf(snake) < Math.min(JOINING_LENGTH, tour.length / 4)) return undefined;
    if (
      (hasEaten || !isOn) &&
      !this.joins(tour, this.isSteered && !isOn && sight.steps() > 0 ? tour.length : 0)
    )
      return undefined;

    if (!this.hasStone) this.reshape(tour);
    const way = this.wayTo(snake, tour.at(1));
    if (way === undefined || sight.outcomeOf(this.seat, way) !== 'pass') return undefined;
    this.expected = tour.at(1);
    return way;
  }

  /** As far as the next food. */
  route(): Cell[] | undefined {
    const { sight, tour, places, snake } = this;
    if (!tour || this.expected === undefined) return undefined;
    const cells: Cell[] = [];
    let cell = headCell(snake);
    const first = tour.indexOf(places.of(cell)) + 1;
    const foods = sight.foods().map((food) => places.of(food.cell));
    for (let index = first; snake.eaten === this.eaten && first > 0 && index < tour.length; index++) {
      const sides = DIRECTIONS.map((way) => sight.adjacent(cell, way));
      cells.push((cell = sides.find((side) => places.of(side) === tour.at(index))!));
      if (foods.includes(tour.at(index))) break;
    }
    return cells;
  }

  private find(): Tour | undefined {
    const order = this.finder.search(this.effort, MOST_SEARCH_WORK);
    return order && new Tour(this.places, order);
  }

  /** Whether the tour is safe in either direction. It is left running in that one. */
  private joins(tour: Tour, leastSteps: number): boolean {
    if (this.isSafe(tour, leastSteps)) return true;
    tour.reverse();
    return this.isSafe(tour, leastSteps);
  }

  /** Rehearses it until nothing is left in the way, or else as far as a meal that leaves a way out. */
  private isSafe(tour: Tour, leastSteps: number): boolean {
    const { rehearsal, sight } = this;
    if (this.wayTo(this.snake, tour.at(1)) === undefined) return false;
    const game = rehearsal.begin();
    const { snake } = rehearsal;
    const { eaten } = game;
    this.hasStone = [...game.items.values()].some(({ kind, cell }) => kind !== 'wall' && !sight.isOpen(cell));
    if (this.hasStone) this.reshape(tour);
    for (let index = 0; index < 2 * tour.length && !game.end; index++) {
      const mayStop = this.hasStone ? game.eaten > eaten : index >= leastSteps;
      if (mayStop && this.isClearFrom(tour, index, game, snake)) return true;
      if (this.hasStone && game.eaten > eaten) return this.scout.survives();
      const way = this.wayTo(snake, tour.at(index + 1));
      if (way === undefined || this.effort.isSpent || !rehearsal.take(way)) return false;
    }
    return game.end === 'won';
  }

  /** Whether the body lies on the tour, with its head at this index, and no free cell lies beyond anything solid. */
  private isClearFrom(tour: Tour, index: number, game: Game, snake: Snake): boolean {
    const length = lengthOf(snake);
    for (let back = 0; back < length; back++) {
      this.effort.spend(1);
      if (this.places.of(cellOf(snake, snake.head - back)) !== tour.at(index + tour.length - back))
        return false;
    }
    let isBlocked = false;
    for (let ahead = 1; this.hasStone && ahead <= tour.length - length; ahead++) {
      const isSolid = !isOpen(game, tour.at(index + ahead));
      if (isBlocked && !isSolid) return false;
      isBlocked = isSolid;
    }
    return true;
  }

  private reshape(tour: Tour): void {
    const { sight, places, effort } = this;
    const isPinned = (place: Cell) => (sight.itemAt(place)?.kind ?? 'food') !== 'food' && sight.isOpen(place);
    // Stone stays where it is on the tour, unless a free cell lies beyond it.
    let end = 1;
    for (let index = 1; index < tour.length && sight.bodies[tour.at(index)] === 0; index++)
      if (sight.isOpen(tour.at(index))) end = index + 1;
    const foods = sight.foods().map(({ cell }) => places.of(cell));
    const isAhead = (place: Cell) => tour.indexOf(place) > 0 && tour.indexOf(place) < end;
    if (!foods.some(isAhead))
      for (const food of foods) if (tour.indexOf(food) < 0) tour.swapIn(food, end, isPinned);
    const [goal] = foods.filter(isAhead).toSorted((a, b) => tour.indexOf(a) - tour.indexOf(b));
    if (goal === undefined) return;
    const until = effort.left - MOST_RESHAPING_WORK;
    while (effort.left > until && tour.hasten(goal, end, isPinned, effort));
  }

  private wayTo(snake: Snake, place: Cell): Direction | undefined {
    const { sight, places } = this;
    return DIRECTIONS.find(
      (way) => !isIntoNeck(snake, way) && places.of(sight.adjacent(headCell(snake), way)) === place,
    );
  }
}
