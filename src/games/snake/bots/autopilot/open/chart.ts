import type { Warnings } from '../../../modifiers/rule.ts';
import type { Game } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, OUTSIDE } from '../../../rules/grid.ts';
import { ITEM_TRAITS, hooksOf } from '../../../rules/modifiers.ts';
import { type Snake, cellOf, entryOf, headCell, isIntoNeck } from '../../../rules/snake.ts';
import { adjacent, isSolidKind } from '../../../rules/terrain.ts';
import { COSTS, type Effort } from '../effort.ts';

export const NEVER = 2 ** 30;

/**
 * A quick sketch of a game: when, and from which sides, a head may enter each cell. It knows nothing of what
 * a step sets off, so it only suggests routes, and the real rules judge them.
 */
export class Chart implements Warnings {
  /** The first step on which each cell is clear, or 0 if it is bare. Food is never clear: a meal changes too much. */
  readonly clearAt: Int32Array;
  snake!: Snake;
  /** The oldest segment from which the body can be followed, with no jump or stone, all the way to the head. */
  trailStart = 0;
  /** A bit for each heading on which a cell cannot be entered. */
  private readonly barred: Uint8Array;
  /** The step on which each cell will be struck, if it will. */
  private readonly blastAt: Uint8Array;
  private readonly neighbours: Int32Array;
  private readonly hasDetours: boolean;
  public game: Game;
  private readonly seat: number;
  readonly effort: Effort;

  constructor(game: Game, seat: number, effort: Effort) {
    this.game = game;
    this.seat = seat;
    this.effort = effort;
    const cells = game.bodies.length;
    const bare = { ...game, hasItem: new Uint8Array(cells) };
    this.neighbours = new Int32Array(4 * cells).map((_, at) => adjacent(bare, at >> 2, DIRECTIONS[at & 3]!));
    this.hasDetours = hooksOf(game).detour.length > 0;
    this.clearAt = new Int32Array(cells);
    this.blastAt = new Uint8Array(cells);
    this.barred = new Uint8Array(cells);
  }

  next(cell: Cell, way: Direction): Cell {
    const next = this.neighbours[4 * cell + way]!;
    return this.hasDetours && this.game.hasItem[next] === 1 ? adjacent(this.game, cell, way) : next;
  }

  /** Whether nothing stops a head from entering as its nth step, leaving aside what lies on the cell. */
  admits(cell: Cell, way: Direction, steps: number): boolean {
    return cell !== OUTSIDE && this.blastAt[cell] !== steps && (this.barred[cell]! & (1 << way)) === 0;
  }

  allows(cell: Cell, way: Direction, steps: number): boolean {
    return this.admits(cell, way, steps) && this.clearAt[cell]! <= steps;
  }

  look(game: Game): void {
    const { clearAt } = this;
    const own = (this.snake = game.snakes[this.seat]!);
    this.game = game;
    clearAt.fill(0);
    this.barred.fill(0);
    this.blastAt.fill(0);
    for (const snake of game.snakes) {
      const stays = game.setup.trails || !snake.alive;
      for (let segment = snake.tail; segment <= snake.head; segment++)
        clearAt[cellOf(snake, segment)] = stays ? NEVER : segment - snake.tail + 1;
      this.effort.spend(snake.head - snake.tail);
    }
    for (const item of game.items.values()) {
      const blocks = item.kind === 'food' || isSolidKind(item) || ITEM_TRAITS[item.kind].nature === 'harmful';
      clearAt[item.cell] = blocks ? NEVER : clearAt[item.cell] || 1;
    }
    for (const way of DIRECTIONS) if (isIntoNeck(own, way)) this.bar(this.next(headCell(own), way), way);
    for (const hook of hooksOf(game).warnBots) hook(game, this, own);
    for (this.trailStart = own.head; this.leadsOn(this.trailStart - 1);) this.trailStart--;
    this.effort.spend(clearAt.length / COSTS.cellsCopied + COSTS.item * game.items.size);
  }

  /** The segment on this cell, if it is part of the trail. */
  trailSegmentAt(cell: Cell): number | undefined {
    const { snake } = this;
    const segment = snake.tail + this.clearAt[cell]! - 1;
    return segment >= this.trailStart && segment <= snake.head && cellOf(snake, segment) === cell
      ? segment
      : undefined;
  }

  bar(cell: Cell, heading: Direction): void {
    this.barred[cell]! |= 1 << heading;
  }

  strike(cell: Cell, inSteps: number): void {
    this.blastAt[cell] = inSteps;
  }

  clear(cell: Cell, inSteps: number): void {
    this.clearAt[cell] = Math.min(inSteps, NEVER);
  }

  force(turn: Direction): void {
    for (const way of DIRECTIONS) if (way !== turn) this.bar(this.next(headCell(this.snake), way), way);
  }

  private leadsOn(segment: number): boolean {
    const { snake } = this;
    if (segment < snake.tail) return false;
    const next = cellOf(snake, segment + 1);
    return (
      this.clearAt[next] !== NEVER && this.next(cellOf(snake, segment), entryOf(snake, segment + 1)) === next
    );
  }
}
