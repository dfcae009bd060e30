import type { Game } from '../../rules/game.ts';
import { columnOf, rowOf } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';

/** Attributes that let the style sheet keep a card clear of the head. */
export function headPlace({ setup, snakes }: Game) {
  const head = headCell(snakes[0]!);
  return {
    'data-head': rowOf(setup, head) < setup.height / 2 ? 'top' : 'bottom',
    'data-low': rowOf(setup, head) >= setup.height * 0.7,
    'data-side': columnOf(setup, head) < setup.width / 2 ? 'left' : 'right',
  };
}
