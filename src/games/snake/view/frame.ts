import type { Direction } from '../rules/grid.ts';

/** What a frame needs to know besides the game's state. */
export interface Frame {
  /** How far the picture has come through the latest step, from 0 to 1. */
  readonly fraction: number;
  /** Animation time since the last frame. */
  readonly elapsedMs: number;
  /** For each seat, the turns that it will make next. */
  readonly queues: readonly (readonly Direction[])[];
  /** Whose heads are ringed, to be found at a glance. */
  readonly markedSeats: readonly number[];
  /** Leaves out all movement but the snakes' own. */
  readonly calm: boolean;
  /** The steps are too quick for the eye to follow. */
  readonly isTooFast: boolean;
}

export const STILL_FRAME: Frame = {
  fraction: 1,
  elapsedMs: 0,
  queues: [],
  markedSeats: [],
  calm: true,
  isTooFast: false,
};
