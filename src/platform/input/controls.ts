import { createEmitter } from '../emitter.ts';

export type Arrow = 'up' | 'right' | 'down' | 'left';

/** `action` is whichever of `pause` and `confirm` makes sense at the time. */
export type Control = Arrow | 'turnLeft' | 'turnRight' | 'pause' | 'confirm' | 'action' | 'back' | 'menu';

export type Source = 'keyboard' | 'swipe' | 'buttons' | 'gamepad';

export interface Press {
  readonly control: Control;
  readonly source: Source;
  /** Which cluster of keys, or which gamepad, counting from 0. */
  readonly unit?: number;
  /** Where a swipe began, as shares of the screen's width and height. */
  readonly from?: readonly [x: number, y: number];
}

/** Every device sends its presses here, and the game on screen listens. */
export const presses = createEmitter<Press>();

/** The arrow nearest to a vector whose y points down. */
export function arrowToward(x: number, y: number): Arrow {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
