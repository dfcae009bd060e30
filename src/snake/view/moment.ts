import type { Direction } from '../rules/grid.ts';

/** What a frame needs to know besides the game's state. */
export interface Moment {
  /** How far the picture has come through the latest step, from 0 to 1. */
  readonly fraction: number;
  /** Animation time since the last frame. */
  readonly elapsedMs: number;
  /** For each seat, the turns that it will make next. */
  readonly queues: readonly (readonly Direction[])[];
  readonly marksHead: boolean;
  /** Leaves out all movement but the snakes' own. */
  readonly calm: boolean;
}

export const STILL: Moment = { fraction: 1, elapsedMs: 0, queues: [], marksHead: false, calm: true };
