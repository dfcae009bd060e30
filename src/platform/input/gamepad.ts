import { interruptions } from '../interruptions.ts';
import { frameStarts } from '../loop.ts';
import { type Control, arrowToward, holdDown } from './controls.ts';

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

interface Player {
  /** The lowest that was free when the gamepad came. It is kept while others come and go. */
  readonly unit: number;
  stick?: Control | undefined;
  /** For each control that is down, what lets it go. */
  readonly held: Map<Control, (() => void) | undefined>;
}

/** By the gamepad's index. */
const players = new Map<number, Player>();
let timer: ReturnType<typeof setInterval> | undefined;

/** Which player a gamepad belongs to, counting from 0. */
export const unitOf = ({ index }: Gamepad) => players.get(index)?.unit ?? 0;

let claim = (_control: Control) => false;

/** Menus have the first claim on a press: `offerToMenus` returns whether they took it. */
export function listenToGamepads(offerToMenus: typeof claim): void {
  claim = offerToMenus;
  const startPolling = () => (timer ??= setInterval(pollGamepads, IDLE_POLL_MS));
  // Plain HTTP may have no gamepads.
  if ('getGamepads' in navigator && navigator.getGamepads().some(Boolean)) startPolling();
  // So that a press shows in the very next frame.
  frameStarts.on(pollGamepads);
  addEventListener('gamepadconnected', startPolling);
  addEventListener('gamepaddisconnected', () => {
    pollGamepads();
    interruptions.emit();
    if (players.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  });
}

function pollGamepads(): void {
  if (timer === undefined) return;
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const [index, player] of players) {
    if (pads.some((pad) => pad.index === index)) continue;
    holdOnly(player, []);
    players.delete(index);
  }
  for (const { index, buttons, axes } of pads) {
    const player = players.get(index) ?? join(index);
    const down = BINDINGS.filter(([button]) => buttons[button]?.pressed).map(([, control]) => control);
    player.stick = readStick(axes, player.stick);
    holdOnly(player, player.stick ? [...down, player.stick] : down);
  }
}

function join(index: number): Player {
  let unit = 0;
  while ([...players.values()].some((other) => other.unit === unit)) unit++;
  const player = { unit, held: new Map() };
  players.set(index, player);
  return player;
}

function holdOnly({ unit, held }: Player, down: readonly Control[]): void {
  for (const [control, letGo] of held) {
    if (down.includes(control)) continue;
    letGo?.();
    held.delete(control);
  }
  for (const control of down) {
    if (!held.has(control))
      held.set(control, claim(control) ? undefined : holdDown({ control, source: 'gamepad', unit }));
  }
}

function readStick([x = 0, y = 0]: readonly number[], before: Control | undefined): Control | undefined {
  if (Math.hypot(x, y) < STICK_DEAD_ZONE) return undefined;
  const isDiagonal = Math.max(Math.abs(x / y), Math.abs(y / x)) < STICK_LEAN;
  return isDiagonal ? before : arrowToward(x, y);
}
