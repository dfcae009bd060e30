import type { Game } from '../../rules/game.ts';
import { OUTSIDE, neighbour } from '../../rules/grid.ts';
import { entryOf, headCell, lengthOf } from '../../rules/snake.ts';
import type { Demo } from '../demo.ts';
import { crossesBody } from '../look.ts';

/** It has turned to face the edge, and so cannot have moved. */
const waits = ({ setup, snakes: [snake] }: Game) =>
  snake!.heading !== entryOf(snake!, snake!.head) &&
  neighbour(setup, headCell(snake!), snake!.heading) === OUTSIDE;

export const demo: Demo = {
  shows: [(game) => crossesBody(game) && lengthOf(game.snakes[0]!) > 5, waits, waits],
  length: 4,
  run: { seed: 3224, lead: 'dlllurrulldddru', moves: 'uuldrrdllluullrr' },
};
