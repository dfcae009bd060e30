import { createEmitter } from '../emitter.ts';

export const ARROWS = ['up', 'right', 'down', 'left'] as const;
export type Arrow = (typeof ARROWS)[number];

/** `action` is whichever of `pause` and `confirm` makes sense at the time. */
type Command = 'pause' | 'confirm' | 'action' | 'back' | 'menu' | 'restart' | 'undo' | 'redo' | 'hint';

export type Control = Arrow | 'turnLeft' | 'turnRight' | Command;

export type Source = 'keyboard' | 'swipe' | 'buttons' | 'gamepad';

export interface Press {
  readonly control: Control;
  readonly source: Source;
  /** Which cluster of keys, or which gamepad, counting from 0. */
  readonly unit?: number;
  /** Where a swipe began, as shares of the screen's width and height. */
  readonly from?: readonly [x: number, y: number];
  /** The key or button is still held from an earlier press. Only arrows, `undo` and `redo` repeat. */
  readonly isRepeat?: boolean;
}

/** Every device sends its presses here, and the game on screen listens. */
export const presses = createEmitter<Press>();

export const canRepeat = (control: Control) => [...ARROWS, 'undo', 'redo'].includes(control);

/** How long a button must stay down to count as held. */
export const HOLD_MS = 300;
const REPEAT_MS = 120;

/** Sends a press, and its repeats until the returned function is called. A keyboard repeats by itself. */
export function holdDown(press: Press): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function repeat(): void {
    timer = setTimeout(repeat, REPEAT_MS);
    presses.emit({ ...press, isRepeat: true });
  }
  if (canRepeat(press.control)) timer = setTimeout(repeat, HOLD_MS);
  presses.emit(press);
  return () => clearTimeout(timer);
}

/** The arrow nearest to a vector whose y points down. */
export function arrowToward(x: number, y: number): Arrow {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
