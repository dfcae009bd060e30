import type { Cell, Direction } from '../../../rules/grid.ts';
import { ITEM_TRAITS } from '../../../rules/modifiers.ts';
import { type Snake, cellOf } from '../../../rules/snake.ts';
import { isSolidKind } from '../../../rules/terrain.ts';
import type { Sight } from '../../bot.ts';

const NEVER = 2 ** 30;

/** When, and from which sides, a head may enter each cell. */
export class Obstacles {
  /** The first step on which each cell is clear. */
  readonly clearAt: Int32Array;
  forcedTurn?: Direction;
  /** A bit for each heading on which a cell cannot be entered. */
  private readonly barred: Uint8Array;
  /** The step on which each cell will be struck, if it will. */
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

  /** Marks the board as it is now, for this snake. */
  look(own: Snake): void {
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
    for (const item of sight.items.values())
      if (isSolidKind(item) || ITEM_TRAITS[item.kind].nature === 'harmful') this.block(item.cell);
    this.forcedTurn = undefined;
    sight.warn(
      {
        bar: (cell, heading) => (this.barred[cell]! |= 1 << heading),
        strike: (cell, inSteps) => (this.blastAt[cell] = inSteps),
        clear: (cell, inSteps) => (clearAt[cell] = Math.min(inSteps, NEVER)),
        force: (turn) => (this.forcedTurn = turn),
      },
      own,
    );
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
}
