import { addItem, advanceHead, dropTail, itemAt, removeItem } from '../../rules/board.ts';
import { type Game, type Item, type ItemKind, type Turns, isCrash } from '../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, turned } from '../../rules/grid.ts';
import { plan } from '../../rules/plan.ts';
import type { Setup } from '../../rules/setup.ts';
import { cellOf, entryOf, isIntoNeck, lengthOf, tailCell } from '../../rules/snake.ts';
import { startGame } from '../../rules/start.ts';
import { commit, step } from '../../rules/step.ts';
import { isForced } from './move.ts';
import { RowSet } from './row-set.ts';

export const REFUSED = -1;
export const WON = -2;

const TURNS = DIRECTIONS.map((direction) => [direction]);
const NO_TURNS: Turns = [];

/**
 * The positions of a puzzle, numbered as they are found, and the moves between them. Every move is made by the real
 * rules, on one game into which each position is loaded: copying a game would take fifty times as long.
 */
export class StateSpace {
  readonly game: Game;
  /** A position is a layout's index in two parts, then each snake's length and segments. */
  private readonly positions = new RowSet();
  /** A layout is the items of a position, walls aside, by their indexes in `items`. */
  private readonly layouts = new RowSet();
  private readonly items: Item[] = [];
  private readonly itemIndexes = new Map<number, number>();
  private readonly kinds: ItemKind[] = [];
  private readonly openCells: Cell[];
  private readonly row: Uint16Array;
  /** What `game` holds, or -1 if it is none that is numbered. */
  private loaded = { position: -1, layout: -1 };

  constructor(setup: Setup) {
    this.game = startGame(setup);
    this.openCells = [...this.game.bodies.keys()].filter((cell) => itemAt(this.game, cell)?.kind !== 'wall');
    this.row = new Uint16Array(this.openCells.length + 4);
  }

  get size(): number {
    return this.positions.size;
  }

  /** The position of any game of this puzzle. */
  positionOf(game: Game): number {
    return this.numberSnakes(game, this.layoutOf(game));
  }

  /** The position that a move leads to, or `REFUSED` or `WON`. */
  next(position: number, direction: Direction): number {
    const { game, loaded } = this;
    this.load(position);
    if (isIntoNeck(game.snakes[0]!, direction)) return REFUSED;
    const moves = plan(game, TURNS[direction]!);
    for (let index = 0; index < moves.length; index++) if (isCrash(moves[index]!.outcome)) return REFUSED;

    loaded.position = -1;
    for (let events = commit(game, moves); ; events = step(game, NO_TURNS)) {
      for (let index = 0; index < events.length; index++) if ('item' in events[index]!) loaded.layout = -1;
      if (!isForced(game)) break;
    }
    if (game.end) return game.end === 'won' ? WON : REFUSED;
    if (loaded.layout < 0) loaded.layout = this.layoutOf(game);
    return this.numberSnakes(game, loaded.layout);
  }

  /** Puts a position into `game`. */
  load(position: number): Game {
    const { game, loaded } = this;
    if (loaded.position === position) return game;
    const { values, starts } = this.positions;
    let at = starts[position]!;
    this.loadLayout((values[at++]! << 16) | values[at++]!);
    const { snakes } = game;
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat]!;
      while (snake.tail <= snake.head) dropTail(game, snake);
    }
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat]!;
      snake.tail = 0;
      snake.head = -1;
      snake.alive = true;
      for (let left = values[at++]!; left > 0; left--, at++)
        advanceHead(game, snake, values[at]! >> 2, turned(values[at]!, 0));
    }
    game.end = null;
    loaded.position = position;
    return game;
  }

  private numberSnakes({ snakes }: Game, layout: number): number {
    const { row } = this;
    row[0] = layout >>> 16;
    row[1] = layout;
    let length = 2;
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat]!;
      row[length++] = lengthOf(snake);
      // The way in which the tail entered its cell makes no difference to any move.
      row[length++] = tailCell(snake) << 2;
      for (let segment = snake.tail + 1; segment <= snake.head; segment++)
        row[length++] = (cellOf(snake, segment) << 2) | entryOf(snake, segment);
    }
    return this.positions.indexOf(row, length);
  }

  private layoutOf(game: Game): number {
    let length = 0;
    for (const cell of this.openCells)
      if (game.hasItem[cell] === 1) this.row[length++] = this.indexOfItem(itemAt(game, cell)!);
    return this.layouts.indexOf(this.row, length);
  }

  /** Only crates move, and they are all alike, so an item is known by its kind and its cell. */
  private indexOfItem(item: Item): number {
    if (!this.kinds.includes(item.kind)) this.kinds.push(item.kind);
    const key = this.kinds.indexOf(item.kind) * this.game.bodies.length + item.cell;
    if (!this.itemIndexes.has(key)) this.itemIndexes.set(key, this.items.push(item) - 1);
    return this.itemIndexes.get(key)!;
  }

  private loadLayout(layout: number): void {
    const { game, loaded } = this;
    if (loaded.layout === layout) return;
    const { values, starts } = this.layouts;
    let at = starts[layout]!;
    for (const cell of this.openCells) {
      const listed = at < starts[layout + 1]! ? this.items[values[at]!] : undefined;
      const wanted = listed?.cell === cell ? listed : undefined;
      const present = itemAt(game, cell);
      if (wanted) at++;
      if (present?.kind === wanted?.kind) continue;
      if (present) removeItem(game, present);
      if (wanted) addItem(game, wanted);
    }
    loaded.layout = layout;
  }
}
