import type { Cell, Direction, Size } from '../../rules/grid.ts';
import { cellsOf, headCell } from '../../rules/snake.ts';
import type { Sight } from '../bot.ts';

/** One moment of a duel, as plain data that is cheap to post to a worker. */
export interface Position extends Size {
  readonly step: number;
  readonly trails: boolean;
  /** Not 0 where a body lies. */
  readonly bodies: Uint16Array;
  readonly snakes: readonly {
    /** Head first. Of a body that will never move, only the head. */
    readonly cells: readonly Cell[];
    readonly heading: Direction;
    readonly alive: boolean;
    readonly eaten: number;
  }[];
  readonly foods: readonly Cell[];
  /** Any 32-bit whole number. `easy` wanders differently for each. */
  readonly botSeed: number;
}

export function positionOf(sight: Sight, botSeed = 0): Position {
  const { width, height, trails } = sight;
  return {
    width,
    height,
    step: sight.steps(),
    trails,
    bodies: sight.bodies.slice(),
    snakes: sight.snakes.map((snake) => ({
      cells: trails || !snake.alive ? [headCell(snake)] : cellsOf(snake),
      heading: snake.heading,
      alive: snake.alive,
      eaten: snake.eaten,
    })),
    foods: sight.foods().map(({ cell }) => cell),
    botSeed,
  };
}
