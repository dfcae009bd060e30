import type { Game, GameEvent, Move } from '../../src/games/snake/rules/game.ts';
import { type Cell, DIRECTION_NAMES, columnOf, rowOf } from '../../src/games/snake/rules/grid.ts';
import { type SnakeState, pageState } from '../../src/games/snake/run/page-state.ts';

/** Enough of a game for another program to check it. */
export class Trace {
  private readonly start: SnakeState;
  private readonly letters: string[][];
  private readonly foods: Cell[];

  constructor(game: Game) {
    this.start = pageState(game, 'playing');
    this.letters = game.setup.starts.map(() => []);
    this.foods = game.foods.map(({ cell }) => cell);
  }

  add(moves: readonly Move[], events: readonly GameEvent[]): void {
    for (const { snake, heading } of moves) this.letters[snake.seat]?.push(DIRECTION_NAMES[heading][0]!);
    for (const event of events) {
      const isNew = event.type === 'appeared' || (event.type === 'changed' && event.before.kind !== 'food');
      if (isNew && event.item.kind === 'food') this.foods.push(event.item.cell);
    }
  }

  fields() {
    const { start } = this;
    const [moves, rivalMoves, ...more] = this.letters.map((letters) => letters.join(''));
    const foods = this.foods.map((cell) => [columnOf(start, cell), rowOf(start, cell)]);
    return { start, moves, rivalMoves, otherMoves: more.length > 0 ? more : undefined, foods };
  }
}
