import { type Cell, type Direction, opposite, turned } from './grid.ts';

/**
 * A body is a ring of segments, numbered from `tail` up to `head`. A segment keeps its number
 * and its cell for life, so a move costs the same at any length.
 */
export interface Snake {
  readonly seat: number;
  /** The seat that steers it and takes its score: its own, unless a modifier added it. */
  readonly player: number;
  /** Each entry packs a cell with the direction in which the snake entered it. */
  ring: Int32Array;
  head: number;
  tail: number;
  heading: Direction;
  alive: boolean;
  score: number;
  eaten: number;
}

/** The view still draws the segment that the tail has just left, so the ring keeps spare room. */
const SPARE_SEGMENTS = 2;

const slotOf = (ring: Int32Array, segment: number) => segment & (ring.length - 1);
const packedAt = ({ ring }: Snake, segment: number) => ring[slotOf(ring, segment)]!;

export const lengthOf = (snake: Snake) => snake.head - snake.tail + 1;
export const cellOf = (snake: Snake, segment: number): Cell => packedAt(snake, segment) >> 2;
export const entryOf = (snake: Snake, segment: number) => turned(packedAt(snake, segment), 0);
export const headCell = (snake: Snake) => cellOf(snake, snake.head);
export const tailCell = (snake: Snake) => cellOf(snake, snake.tail);

export function exitOf(snake: Snake, segment: number): Direction {
  return entryOf(snake, Math.min(segment + 1, snake.head));
}

export function isIntoNeck(snake: Snake, direction: Direction): boolean {
  return snake.head > snake.tail && direction === opposite(entryOf(snake, snake.head));
}

/** Head first. */
export function cellsOf(snake: Snake): Cell[] {
  return Array.from({ length: lengthOf(snake) }, (_, back) => cellOf(snake, snake.head - back));
}

export function emptySnake(seat: number, heading: Direction, player = seat): Snake {
  return {
    seat,
    player,
    ring: new Int32Array(16),
    head: -1,
    tail: 0,
    heading,
    alive: true,
    score: 0,
    eaten: 0,
  };
}

export function pushHead(snake: Snake, cell: Cell, entry: Direction): void {
  if (lengthOf(snake) + SPARE_SEGMENTS >= snake.ring.length) doubleRing(snake);
  snake.ring[slotOf(snake.ring, ++snake.head)] = (cell << 2) | entry;
}

/** Two copies end to end leave every segment at its slot in the larger ring. */
function doubleRing(snake: Snake): void {
  const ring = new Int32Array(snake.ring.length * 2);
  ring.set(snake.ring);
  ring.set(snake.ring, snake.ring.length);
  snake.ring = ring;
}

/** Swaps head and tail. Each segment stays odd or even, since a modifier may treat the two differently. */
export function reverse(snake: Snake): void {
  const before = { ...snake, ring: snake.ring.slice() };
  snake.tail += (before.head - before.tail) & 1;
  snake.head = snake.tail - 1;
  for (let segment = before.head; segment >= before.tail; segment--) {
    pushHead(snake, cellOf(before, segment), opposite(exitOf(before, segment)));
  }
  snake.heading = entryOf(snake, snake.head);
}
