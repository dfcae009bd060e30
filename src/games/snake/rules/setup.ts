import type { RivalSetup } from '../modifiers/rival/habits/rival.ts';
import type { ModifierName } from '../modifiers/table.ts';
import type { Item } from './game.ts';
import { type Cell, type Direction, RIGHT, type Size, cellAt, neighbour, opposite } from './grid.ts';

/** A snake that lies straight behind its head. */
export interface Start {
  readonly head: Cell;
  readonly heading: Direction;
  readonly length: number;
}

/** Everything the rules need. It names no preset, so presets can change without breaking a record. */
export interface Setup extends Size {
  readonly starts: readonly Start[];
  readonly walls: readonly Cell[];
  readonly stepMs: number;
  /** Each food multiplies the step time by this. */
  readonly pace: number;
  readonly points: number;
  readonly foods: number;
  /** In the order of the modifier table. */
  readonly mods: readonly ModifierName[];
  /** The first player to eat this many foods wins. With 0, only a full board does. */
  readonly goal: number;
  /** With the modifier `placed` or `course`: the items that the board starts with. No others come. */
  readonly placed?: readonly Item[];
  /** With the modifier `rival`: who it is, and what wins. */
  readonly rival?: RivalSetup;
  /** No tail ever moves. Only a duel has this, and a duel is never stored as a run. */
  readonly trails?: true;
  /** The game ends when nobody has eaten for this many steps. Only a duel has this. */
  readonly patience?: number;
  /** Which rules it is played by, if not the first. It is no part of `setupKey`. */
  readonly edition?: number;
  readonly seed: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const LIMITS = {
  side: { min: 5, max: 256 },
  stepMs: { min: 20, max: 1000 },
  foods: { min: 1, max: 10 },
  seed: { min: 0, max: 2 ** 32 - 1 },
} as const satisfies Record<string, Range>;

export const lengthLimit = (size: Size): Range => ({ min: 1, max: size.width - 2 });

/** Along the middle row, heading right, with the tail in column 1. */
export function standardStart(size: Size, length: number, rowsUp = 0): Start {
  return { head: cellAt(size, length, (size.height >> 1) - rowsUp), heading: RIGHT, length };
}

/** Its twin, through the centre of the board. */
export const twinOf = ({ width, height }: Size, { head, heading, length }: Start): Start => ({
  head: width * height - 1 - head,
  heading: opposite(heading),
  length,
});

/** Tail first. */
export function cellsOfStart(size: Size, start: Start): Cell[] {
  const cells = [start.head];
  while (cells.length < start.length) cells.push(neighbour(size, cells.at(-1)!, opposite(start.heading)));
  return cells.toReversed();
}

/** Equal for setups that differ only in their seed. Bests are stored under it, so it must never change. */
export function setupKey({
  width,
  height,
  starts,
  walls,
  stepMs,
  pace,
  points,
  foods,
  mods,
  goal,
  placed,
  rival,
}: Setup): string {
  const snakes = starts.map(({ head, heading, length }) => [head, heading, length]);
  return JSON.stringify([
    width,
    height,
    snakes,
    walls,
    stepMs,
    pace,
    points,
    foods,
    mods,
    goal,
    ...(placed ?? []),
    ...(rival ? [rival] : []),
  ]);
}

/** It is played a move at a time, with no clock. */
export const isPuzzle = ({ placed, mods }: Setup) => !!placed && !mods.includes('course');
