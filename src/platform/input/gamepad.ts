import { type Control, arrowToward, presses } from './controls.ts';

/** By index in the standard mapping. */
const BINDINGS: readonly (readonly [number, Control])[] = [
  [0, 'confirm'],
  [1, 'back'],
  [4, 'turnLeft'],
  [5, 'turnRight'],
  [8, 'menu'],
  [9, 'action'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const STICK_DEAD_ZONE = 0.5;
/** A stick on a diagonal keeps its last direction until it leans this much the other way. */
const STICK_LEAN = 1.25;
/** Gamepads send no events. A timer hears them while no frames are being drawn. */
const IDLE_POLL_MS = 40;

const held = new Map<number, { buttons: Control[]; stick: Control | undefined }>();
let timer: ReturnType<typeof setInterval> | undefined;

/** Menus have the first claim on a press, and return whether they took it. */
let claim = (_control: Control) => false;

export function claimGamepadPresses(handler: typeof claim): void {
  claim = handler;
}

export function listenToGamepads(): void {
  addEventListener('gamepadconnected', () => (timer ??= setInterval(pollGamepads, IDLE_POLL_MS)));
  addEventListener('gamepaddisconnected', () => {
    if (navigator.getGamepads().some(Boolean)) return;
    clearInterval(timer);
    timer = undefined;
  });
}

/** A game calls this at the top of each frame, so that a press shows in that frame. */
export function pollGamepads(): void {
  if (timer === undefined) return;
  for (const [unit, pad] of navigator
    .getGamepads()
    .filter((each) => each !== null)
    .entries()) {
    const before = held.get(pad.index);
    const buttons = BINDINGS.filter(([index]) => pad.buttons[index]?.pressed).map(([, control]) => control);
    const stick = readStick(pad.axes, before?.stick);
    held.set(pad.index, { buttons, stick });

    const fresh = buttons.filter((control) => !before?.buttons.includes(control));
    if (stick && stick !== before?.stick) fresh.push(stick);
    for (const control of fresh) if (!claim(control)) presses.emit({ control, source: 'gamepad', unit });
  }
}

function readStick([x = 0, y = 0]: readonly number[], before: Control | undefined): Control | undefined {
  if (Math.hypot(x, y) < STICK_DEAD_ZONE) return undefined;
  const isDiagonal = Math.max(Math.abs(x / y), Math.abs(y / x)) < STICK_LEAN;
  return isDiagonal ? before : arrowToward(x, y);
}
