import { freesTail, headsMeet, tailLeaves } from '../../rules/plan.ts';
import { cellOf } from '../../rules/snake.ts';
import type { Modifier } from '../rule.ts';

export const isGap = (segment: number) => segment % 2 !== 0;

declare module '../../rules/game.ts' {
  interface Notes {
    gaps?: Uint16Array;
  }
}

/** Every second body cell is a gap that a head may cross. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  isGap,
  start(game) {
    const gaps = (game.notes.gaps = new Uint16Array(game.bodies.length));
    for (const snake of game.snakes) {
      for (let segment = snake.tail; segment <= snake.head; segment++)
        if (isGap(segment)) gaps[cellOf(snake, segment)]!++;
    }
  },
  collide(game, outcome, move, moves) {
    if ((outcome !== 'self' && outcome !== 'rival') || moves.some((other) => headsMeet(move, other)))
      return outcome;
    const leaving = moves.filter((other) => tailLeaves(other, move.cell) && !isGap(other.snake.tail)).length;
    return game.bodies[move.cell]! - leaving === game.notes.gaps![move.cell] ? 'pass' : outcome;
  },
  afterMove({ notes }, move) {
    const { snake } = move;
    if (move.outcome === 'pass' && isGap(snake.head)) notes.gaps![move.cell]!++;
    if (freesTail(move) && isGap(snake.tail - 1)) notes.gaps![cellOf(snake, snake.tail - 1)]!--;
  },
};
