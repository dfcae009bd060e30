import type { Game } from '../../rules/game.ts';
import type { Cell } from '../../rules/grid.ts';
import { ruleOf } from '../../rules/modifiers.ts';
import { freesTail, headsMeet } from '../../rules/plan.ts';
import { type Snake, cellOf, cellsOf, lengthOf } from '../../rules/snake.ts';
import { isOpen } from '../../rules/terrain.ts';
import { winIfLongEnough } from '../../rules/winning-length.ts';
import type { Modifier } from '../rule.ts';

type Layer = 0 | 1;

declare module '../../rules/snake.ts' {
  interface Snake {
    /** The layer of each segment, from the tail. */
    layers?: Layer[];
  }
}

/** The segment that the tail has just left is taken to be on the tail's layer. */
export const layerOf = ({ layers, tail }: Snake, segment: number) => layers?.[Math.max(0, segment - tail)];

const headLayer = ({ snakes }: Game, { player }: Snake) => (snakes[player]!.eaten % 2) as Layer;

/** There are two layers, and each food moves the head to the other. A head crosses bodies that are not on its own. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  start({ snakes }) {
    for (const snake of snakes) snake.layers = Array.from({ length: lengthOf(snake) }, () => 0);
  },
  collide(game, outcome, move, moves) {
    if ((outcome !== 'self' && outcome !== 'rival') || moves.some((other) => headsMeet(move, other)))
      return outcome;
    const layer = headLayer(game, move.snake);
    const hit = game.snakes.find((snake) => {
      const tailMoves = moves.some((other) => other.snake === snake && freesTail(other));
      return blocks(game, snake, snake.tail + Number(tailMoves), move.cell, layer);
    });
    return hit ? (hit === move.snake ? 'self' : 'rival') : 'pass';
  },
  afterMove(game, move) {
    const { snake } = move;
    if (move.outcome === 'pass') snake.layers!.push(headLayer(game, snake));
    if (freesTail(move)) snake.layers!.shift();
  },
  afterEating: winIfLongEnough,
  afterStep(game) {
    if (game.lastMealStep !== game.steps) return;
    for (const snake of game.snakes) {
      if (game.events.some((event) => event.type === 'reversed' && event.seat === snake.seat))
        snake.layers = snake.layers!.toReversed();
      snake.layers![lengthOf(snake) - 1] = headLayer(game, snake);
    }
  },
  warnBots(game, warnings, player) {
    const layer = headLayer(game, player);
    const clearIn = new Map<Cell, number>();
    for (const snake of game.snakes) {
      const stays = game.setup.trails || !snake.alive;
      for (const [index, cell] of cellsOf(snake).toReversed().entries()) {
        const steps = snake.layers![index] !== layer ? 0 : stays ? Infinity : index + 1;
        clearIn.set(cell, Math.max(steps, clearIn.get(cell) ?? 0));
      }
    }
    for (const [cell, steps] of clearIn) if (isOpen(game, cell)) warnings.clear(cell, steps);
  },
  reportSnake: ({ layers }) => ({ layers: layers!.toReversed() }),
};

/** Whether the snake has a solid segment, from `first` on, in this cell and on this layer. */
function blocks(game: Game, snake: Snake, first: number, cell: Cell, layer: Layer): boolean {
  const isGap = (segment: number) => game.setup.mods.some((name) => ruleOf(name).isGap?.(segment));
  for (let segment = first; segment <= snake.head; segment++)
    if (cellOf(snake, segment) === cell && layerOf(snake, segment) === layer && !isGap(segment)) return true;
  return false;
}
