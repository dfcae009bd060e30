import type { Item } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, OUTSIDE, opposite, turned } from '../../../rules/grid.ts';
import { cellOf } from '../../../rules/snake.ts';
import { NATURES } from '../../../rules/terrain.ts';
import type { Sight } from '../../bot.ts';

const NEVER = 2 ** 30;

/** When, and from which sides, a head may enter each cell. */
export class Obstacles {
  /** The first step on which each cell is clear. */
  readonly clearAt: Int32Array;
  /** A bit for each heading on which a cell cannot be entered. */
  private readonly barred: Uint8Array;
  /** The step on which a mine will blast each cell, if one will. */
  private readonly blastAt: Int32Array;

  constructor(private readonly sight: Sight) {
    this.clearAt = new Int32Array(sight.bodies.length);
    this.blastAt = new Int32Array(sight.bodies.length);
    this.barred = new Uint8Array(sight.bodies.length);
  }

  allows(cell: Cell, way: Direction, steps: number): boolean {
    return (
      this.clearAt[cell]! <= steps && this.blastAt[cell] !== steps && (this.barred[cell]! & (1 << way)) === 0
    );
  }

  block(cell: Cell): void {
    this.clearAt[cell] = NEVER;
  }

  /** Marks the board as it is now. */
  look(): void {
    const { sight, clearAt } = this;
    clearAt.fill(0);
    this.barred.fill(0);
    this.blastAt.fill(0);
    for (const snake of sight.snakes) {
      const stays = sight.trails || !snake.alive;
      for (let segment = snake.tail; segment <= snake.head; segment++) {
        clearAt[cellOf(snake, segment)] = stays ? NEVER : segment - snake.tail + 1;
      }
    }
    for (const item of sight.items.values()) this.mark(item);
  }

  /** Becomes what other obstacles will be after some steps, on `tailSteps` of which the tails move. */
  foresee(now: Obstacles, steps: number, tailSteps: number): void {
    const { clearAt, blastAt } = this;
    for (let cell = 0; cell < clearAt.length; cell++) {
      clearAt[cell] = now.clearAt[cell]! - tailSteps;
      blastAt[cell] = now.blastAt[cell]! - steps;
    }
    this.barred.set(now.barred);
  }

  private mark(item: Item): void {
    const { sight, barred, blastAt } = this;
    if (NATURES[item.kind] !== 'harmless') this.block(item.cell);
    if (item.kind === 'food') for (const side of item.guards ?? []) barred[item.cell]! |= 1 << opposite(side);
    for (const way of DIRECTIONS) {
      const side = sight.adjacent(item.cell, way);
      if (side === OUTSIDE) continue;
      if (item.kind === 'arrow' && way !== item.direction) barred[side]! |= 1 << way;
      if (item.kind !== 'mine' || item.blastStep === undefined) continue;
      for (const cell of [side, sight.adjacent(side, turned(way, 1))]) {
        if (cell !== OUTSIDE) blastAt[cell] = item.blastStep - sight.steps();
      }
    }
  }
}
