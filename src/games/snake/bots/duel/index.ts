import type { Direction } from '../../rules/grid.ts';
import { Arena } from './arena.ts';
import { easyMove } from './easy.ts';
import { hardMoves } from './hard.ts';
import type { BotLevel } from './levels.ts';
import { mediumMove } from './medium.ts';
import type { Position } from './position.ts';

export { type Position, positionOf } from './position.ts';

/** Yields a safe move at once, then a better one after each depth. The latest is the one to play. */
export function* think(
  level: BotLevel,
  position: Position,
  seat: number,
  isTimeUp: () => boolean,
): Generator<Direction> {
  const arena = new Arena(position, seat);
  const ways = arena.waysBySafety();
  yield ways[0] ?? position.snakes[seat]!.heading;
  if (ways.length < 2) return;
  if (level === 'easy') yield easyMove(arena, ways, position);
  else if (level === 'medium') yield mediumMove(arena, ways, isTimeUp);
  else yield* hardMoves(arena, ways, isTimeUp);
}
