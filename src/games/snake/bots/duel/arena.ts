import { type Cell, DIRECTIONS, type Direction, columnOf, rowOf } from '../../rules/grid.ts';
import type { Position } from './position.ts';

/** A cell of a board that has a border of wall, so that no search has to test for an edge. */
export type Spot = number;

const NEVER = 2 ** 30;
/** No snake may turn into its neck, so a shorter one is in its own way for as long as this. */
const SHORTEST_BODY = 3;

export interface Runner {
  readonly seat: number;
  head: Spot;
  length: number;
  eaten: number;
}

/** The board on which a bot tries moves and takes them back. */
export class Arena {
  readonly stride: number;
  /** What to add to a spot to go each way. */
  readonly offsets: Int32Array;
  /** The step on which each spot may first be entered. */
  readonly opensAt: Int32Array;
  readonly trails: boolean;
  readonly foods: Set<Spot>;
  /** The living snakes, with the bot's own first. */
  readonly runners: Runner[];
  readonly me: Runner;
  /** How many steps the tails have moved since the position. */
  now = 0;

  constructor(position: Position, ownSeat: number) {
    const { width, height, bodies, snakes } = position;
    const stride = (this.stride = width + 2);
    const spotOf = (cell: Cell) => (rowOf(position, cell) + 1) * stride + columnOf(position, cell) + 1;
    this.offsets = Int32Array.of(-stride, 1, stride, -1);
    this.trails = position.trails;
    this.foods = new Set(position.foods.map(spotOf));
    const opensAt = (this.opensAt = new Int32Array(stride * (height + 2)).fill(NEVER));
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 1; x <= width; x++) if (bodies[cell++] === 0) opensAt[(y + 1) * stride + x] = 0;
    }

    const runners = snakes.map(({ cells, eaten, alive }, seat) => {
      // A rival's tail stays put if it eats or crashes, so it is never followed closely.
      const lasts = Math.max(cells.length, SHORTEST_BODY) + Number(seat !== ownSeat);
      if (alive && !this.trails) cells.forEach((cell, back) => (opensAt[spotOf(cell)] = lasts - back));
      return { seat, head: spotOf(cells[0]!), length: cells.length, eaten };
    });
    this.me = runners[ownSeat]!;
    this.runners = [this.me, ...runners.filter(({ seat }) => seat !== ownSeat && snakes[seat]!.alive)];
  }

  ahead(runner: Runner, way: Direction): Spot {
    return runner.head + this.offsets[way]!;
  }

  isOpen(spot: Spot): boolean {
    return this.opensAt[spot]! <= this.now + 1;
  }

  exits(spot: Spot): number {
    const { stride } = this;
    return (
      +this.isOpen(spot - stride) +
      +this.isOpen(spot + 1) +
      +this.isOpen(spot + stride) +
      +this.isOpen(spot - 1)
    );
  }

  distance(a: Spot, b: Spot): number {
    const { stride } = this;
    return Math.abs((a % stride) - (b % stride)) + Math.abs(((a / stride) | 0) - ((b / stride) | 0));
  }

  /** As the crow flies; 0 when there is no food. */
  distanceToFood(spot: Spot): number {
    let least = this.foods.size > 0 ? Infinity : 0;
    for (const food of this.foods) least = Math.min(least, this.distance(spot, food));
    return least;
  }

  /** Whether a rival, other than the one excepted, could enter this spot on the next step. */
  isContested(spot: Spot, except?: Runner): boolean {
    return this.runners.some(
      (runner) => runner !== this.me && runner !== except && this.distance(runner.head, spot) === 1,
    );
  }

  openWays(runner: Runner): Direction[] {
    return DIRECTIONS.filter((way) => this.isOpen(this.ahead(runner, way)));
  }

  /** The bot's open ways. Dead ends come last, after contested spots; of the rest, nearest to food and walls first. */
  waysBySafety(): Direction[] {
    const cost = (way: Direction) => {
      const spot = this.ahead(this.me, way);
      const exits = this.exits(spot);
      const risk = exits === 0 ? 2 : Number(this.isContested(spot));
      return risk * NEVER + this.distanceToFood(spot) * DIRECTIONS.length + exits;
    };
    return this.openWays(this.me).sort((a, b) => cost(a) - cost(b));
  }

  /** Gives what `judge` makes of the board with this head moved, and leaves the board as it was. */
  trying(runner: Runner, spot: Spot, judge: () => number): number {
    const { head, length, eaten } = runner;
    const openedAt = this.opensAt[spot]!;
    const eats = !this.trails && this.foods.delete(spot);
    runner.head = spot;
    runner.length += +eats;
    runner.eaten += +eats;
    this.opensAt[spot] = this.trails ? NEVER : this.now + 1 + Math.max(runner.length, SHORTEST_BODY);
    const value = judge();
    this.opensAt[spot] = openedAt;
    if (eats) this.foods.add(spot);
    runner.head = head;
    runner.length = length;
    runner.eaten = eaten;
    return value;
  }
}
