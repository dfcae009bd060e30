import { DIRECTIONS, type Direction } from '../../rules/grid.ts';
import { type Spot, linksOf, spotOf } from './links.ts';
import type { Position } from './position.ts';

export type { Spot };

const NEVER = 2 ** 30;
/** No snake may turn into its neck, so a shorter one is in its own way for as long as this. */
const SHORTEST_BODY = 3;

export interface Runner {
  readonly seat: number;
  head: Spot;
  length: number;
  eaten: number;
}

/** All of an arena that moves change. */
export interface Moment {
  readonly opensAt: Int32Array;
  readonly foods: readonly Spot[];
  readonly runners: readonly Runner[];
  readonly now: number;
}

/** The board on which a bot tries moves and takes them back. */
export class Arena {
  readonly stride: number;
  /** What to add to a spot to go each way, where no edge or item leads elsewhere. */
  readonly offsets: Int32Array;
  /** At `spot * 4 + way`, the spot that the move leads to. */
  readonly links: Int32Array;
  readonly wraps: boolean;
  /** Whether every move changes colour on a checkerboard, which fails where an odd side wraps. */
  readonly isCheckered: boolean;
  /** The step on which each spot may first be entered. */
  readonly opensAt: Int32Array;
  readonly trails: boolean;
  readonly foods: Set<Spot>;
  /** Whether nobody has eaten in the time that it takes to cross the board. */
  readonly isStalled: boolean;
  /** The living snakes, with the bot's own first. */
  readonly runners: Runner[];
  readonly me: Runner;
  /** How many steps the tails have moved since the position. */
  now = 0;
  /** Whether a body is taken never to make way. */
  private readonly bodiesStay: boolean;

  constructor(position: Position, ownSeat: number) {
    const { width, height, bodies, snakes } = position;
    const stride = (this.stride = width + 2);
    this.offsets = Int32Array.of(-stride, 1, stride, -1);
    this.links = linksOf(position, this.offsets);
    this.wraps = position.wraps;
    this.isCheckered = !position.wraps || (width % 2 === 0 && height % 2 === 0);
    this.trails = position.trails;
    this.bodiesStay = position.trails || position.petrifies;
    this.isStalled = position.stepsSinceMeal > width + height;
    this.foods = new Set(position.foods.map((cell) => spotOf(position, cell)));
    const opensAt = (this.opensAt = new Int32Array(stride * (height + 2)).fill(NEVER));
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 1; x <= width; x++) if (bodies[cell++] === 0) opensAt[(y + 1) * stride + x] = 0;
    }

    const runners = snakes.map(({ cells, eaten, alive }, seat) => {
      // A rival's tail stays put if it eats or crashes, so it is never followed closely.
      const lasts = Math.max(cells.length, SHORTEST_BODY) + Number(seat !== ownSeat);
      if (alive && !this.bodiesStay)
        cells.forEach((cell, back) => (opensAt[spotOf(position, cell)] = lasts - back));
      return { seat, head: spotOf(position, cells[0]!), length: cells.length, eaten };
    });
    for (const cell of position.solids) opensAt[spotOf(position, cell)] = NEVER;
    this.me = runners[ownSeat]!;
    this.runners = [this.me, ...runners.filter(({ seat }) => seat !== ownSeat && snakes[seat]!.alive)];
  }

  ahead(runner: Runner, way: Direction): Spot {
    return this.links[runner.head * 4 + way]!;
  }

  isOpen(spot: Spot): boolean {
    return this.opensAt[spot]! <= this.now + 1;
  }

  exits(spot: Spot): number {
    let exits = 0;
    for (let way = 0; way < 4; way++) exits += +this.isOpen(this.links[spot * 4 + way]!);
    return exits;
  }

  /** How many open spots are joined to this one, counting no further than `most`. */
  roomAt(start: Spot, most: number): number {
    const room = new Set([start]);
    for (const spot of room) {
      if (room.size >= most) break;
      for (let way = 0; way < 4; way++) {
        const next = this.links[spot * 4 + way]!;
        if (this.isOpen(next)) room.add(next);
      }
    }
    return Math.min(room.size, most);
  }

  isBeside({ head }: Runner, spot: Spot): boolean {
    for (let way = 0; way < 4; way++) if (this.links[head * 4 + way] === spot) return true;
    return false;
  }

  distance(a: Spot, b: Spot): number {
    const { stride } = this;
    const across = Math.abs((a % stride) - (b % stride));
    const down = Math.abs(((a / stride) | 0) - ((b / stride) | 0));
    if (!this.wraps) return across + down;
    return Math.min(across, stride - 2 - across) + Math.min(down, this.opensAt.length / stride - 2 - down);
  }

  /** As the crow flies; 0 when there is no food. */
  distanceToFood(spot: Spot): number {
    let least = this.foods.size > 0 ? Infinity : 0;
    for (const food of this.foods) least = Math.min(least, this.distance(spot, food));
    return least;
  }

  /** Whether a rival of the runner could enter this spot on the next step. */
  isContested(spot: Spot, runner = this.me): boolean {
    return this.runners.some((other) => other !== runner && this.isBeside(other, spot));
  }

  openWays(runner: Runner): Direction[] {
    return DIRECTIONS.filter((way) => this.isOpen(this.ahead(runner, way)));
  }

  /** The open ways. Dead ends come last, after contested spots; of the rest, nearest to food and walls first. */
  waysBySafety(runner = this.me): Direction[] {
    const cost = (way: Direction) => {
      const spot = this.ahead(runner, way);
      const exits = this.exits(spot);
      const risk = exits === 0 ? 2 : Number(this.isContested(spot, runner));
      return risk * NEVER + this.distanceToFood(spot) * DIRECTIONS.length + exits;
    };
    return this.openWays(runner).sort((a, b) => cost(a) - cost(b));
  }

  /** Returns whether the runner ate. */
  move(runner: Runner, spot: Spot): boolean {
    const eats = !this.trails && this.foods.delete(spot);
    runner.head = spot;
    runner.length += +eats;
    runner.eaten += +eats;
    this.opensAt[spot] = this.bodiesStay ? NEVER : this.now + 1 + Math.max(runner.length, SHORTEST_BODY);
    return eats;
  }

  moment(): Moment {
    const { opensAt, foods, runners, now } = this;
    return {
      opensAt: opensAt.slice(),
      foods: [...foods],
      runners: runners.map((runner) => ({ ...runner })),
      now,
    };
  }

  returnTo({ opensAt, foods, runners: [me, ...rivals], now }: Moment): void {
    this.opensAt.set(opensAt);
    this.foods.clear();
    for (const food of foods) this.foods.add(food);
    Object.assign(this.me, me);
    this.runners.splice(1, Infinity, ...rivals.map((rival) => ({ ...rival })));
    this.now = now;
  }

  /** Gives what `judge` makes of the board with this head moved, and leaves the board as it was. */
  trying<T>(runner: Runner, spot: Spot, judge: () => T): T {
    const { head, length, eaten } = runner;
    const openedAt = this.opensAt[spot]!;
    const eats = this.move(runner, spot);
    const value = judge();
    this.opensAt[spot] = openedAt;
    if (eats) this.foods.add(spot);
    runner.head = head;
    runner.length = length;
    runner.eaten = eaten;
    return value;
  }
}
