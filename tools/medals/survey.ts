import { itemAt } from '../../src/games/snake/rules/board.ts';
import type { Game, Item } from '../../src/games/snake/rules/game.ts';
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  OUTSIDE,
  UP,
  opposite,
} from '../../src/games/snake/rules/grid.ts';
import { ITEM_TRAITS, hooksOf } from '../../src/games/snake/rules/modifiers.ts';
import { cellOf, headCell } from '../../src/games/snake/rules/snake.ts';
import { adjacent, isOpen, isSolidKind } from '../../src/games/snake/rules/terrain.ts';

const NEVER = 2 ** 30;

type Passable = (cell: Cell, way: Direction, steps: number) => boolean;

/** What a player takes in at a glance. It shares nothing with the autopilot, so a better one moves no measurement. */
export class Survey {
  /** The first step on which each cell is clear. */
  private readonly clearAt: Int32Array;
  private readonly barred = new Set<number>();
  private readonly struckAt = new Map<Cell, number>();
  private readonly game: Game;

  constructor(game: Game) {
    this.game = game;
    const clearAt = (this.clearAt = new Int32Array(game.bodies.length));
    const player = game.snakes[0]!;
    for (const snake of game.snakes)
      for (let segment = snake.tail; segment <= snake.head; segment++)
        clearAt[cellOf(snake, segment)] = segment - snake.tail + 1;
    for (const item of game.items.values()) {
      const { nature } = ITEM_TRAITS[item.kind];
      if (isSolidKind(item) || nature === 'harmful') clearAt[item.cell] = NEVER;
    }
    for (const hook of hooksOf(game).warnBots)
      hook(
        game,
        {
          bar: (cell, way) => this.barred.add(4 * cell + way),
          strike: (cell, inSteps) => this.struckAt.set(cell, inSteps),
          clear: (cell, inSteps) => (clearAt[cell] = Math.min(inSteps, NEVER)),
          force() {},
        },
        player,
      );
  }

  private readonly allows: Passable = (cell, way, steps) =>
    this.clearAt[cell]! <= steps && this.struckAt.get(cell) !== steps && !this.barred.has(4 * cell + way);

  /** The first of these ways on a shortest route to a prize, or to the next push of a crate. */
  wayToPrize(ways: readonly Direction[]): Direction | undefined {
    const head = headCell(this.game.snakes[0]!);
    const items = [...this.game.items.values()];
    const pushes = items.flatMap((item) => this.nextPush(item));
    const push = pushes.find(({ from, way }) => from === head && ways.includes(way));
    if (push) return push.way;
    const prizes = items.filter(({ kind }) => ITEM_TRAITS[kind].nature === 'prize');
    const targets = new Set([...prizes.map(({ cell }) => cell), ...pushes.map(({ from }) => from)]);
    return this.search(
      head,
      (cell, way, steps) =>
        (steps > 1 || ways.includes(way)) &&
        this.allows(cell, way, steps) &&
        !pushes.some((next) => next.onto === cell || (next.from === cell && next.way === opposite(way))),
      (cell) => targets.has(cell),
    ).firstWay;
  }

  /** How many cells lie open after a step to this one, counted no further than `enough`. */
  roomAfter(first: Cell, enough: number): number {
    return this.search(
      first,
      (cell, way, steps) => this.allows(cell, way, steps + 1),
      (_, reached) => reached >= enough,
    ).reached;
  }

  private nextPush(crate: Item): { from: Cell; way: Direction; onto: Cell }[] {
    const { game } = this;
    const { pushedTo } = ITEM_TRAITS[crate.kind];
    if (!pushedTo) return [];
    const back = (cell: Cell, way: Direction) => adjacent(game, cell, opposite(way));
    const { firstWay: way } = this.search(
      crate.cell,
      (cell, pushed) => {
        const [item, from] = [itemAt(game, cell), back(back(cell, pushed), pushed)];
        const isClear = !item || item.kind === pushedTo || !!ITEM_TRAITS[item.kind].givesWay;
        return isClear && (from === crate.cell || isOpen(game, from));
      },
      (cell) => itemAt(game, cell)?.kind === pushedTo,
      // The plan for a crate must not change with each turn of the head.
      UP,
    );
    return way === undefined
      ? []
      : [{ from: back(crate.cell, way), way, onto: adjacent(game, crate.cell, way) }];
  }

  /** Breadth first. Of equal routes it takes one that starts straight on, as a thumb would. */
  private search(
    start: Cell,
    isPassable: Passable,
    isGoal: (cell: Cell, reached: number) => boolean,
    heading = this.game.snakes[0]!.heading,
  ) {
    const { game } = this;
    const order = DIRECTIONS.map((turn) => DIRECTIONS[(heading + turn) % 4]!);
    const seen = new Uint8Array(game.bodies.length).fill(1, start, start + 1);
    const queue: { cell: Cell; steps: number; firstWay?: Direction }[] = [{ cell: start, steps: 0 }];
    for (const from of queue) {
      for (const way of order) {
        const [cell, steps] = [adjacent(game, from.cell, way), from.steps + 1];
        if (cell === OUTSIDE || seen[cell] || !isPassable(cell, way, steps)) continue;
        const firstWay = from.firstWay ?? way;
        seen[cell] = 1;
        queue.push({ cell, steps, firstWay });
        if (isGoal(cell, queue.length)) return { firstWay, reached: queue.length };
      }
    }
    return { firstWay: undefined, reached: queue.length };
  }
}
