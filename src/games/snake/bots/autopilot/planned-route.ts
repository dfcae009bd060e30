import type { Cell } from '../../rules/grid.ts';
import { type Snake, headCell } from '../../rules/snake.ts';

/** A route that was settled once, and is then followed. */
export class PlannedRoute {
  private cells: readonly Cell[] = [];
  private firstSegment = 0;
  private readonly snake: Snake;

  constructor(snake: Snake) {
    this.snake = snake;
  }

  set(route: readonly Cell[]): void {
    this.cells = [headCell(this.snake), ...route];
    this.firstSegment = this.snake.head;
  }

  /** What is left of it: nothing, if the head has strayed. */
  ahead(): Cell[] {
    const taken = this.snake.head - this.firstSegment;
    return this.cells[taken] === headCell(this.snake) ? this.cells.slice(taken + 1) : [];
  }
}
