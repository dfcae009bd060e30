import { presses } from '../../../platform/input/controls.ts';
import { isTouched } from '../../../platform/input/held-buttons.ts';
import { type HeldGamepad, readGamepads } from '../../../platform/input/held-gamepads.ts';
import { followKeys } from '../../../platform/input/held-keys.ts';
import { CENTRED } from '../../../platform/input/tilt.ts';
import type { Button, Input } from '../rules/input.ts';
import { GAMEPAD_BUTTONS, TOUCH_BUTTONS, keyBindings } from './bindings.ts';
import { type Device, PlayerControls } from './player-controls.ts';

/** Shares the keyboard, the screen and the gamepads out between one player or two. */
export class HeroControls {
  readonly players: readonly PlayerControls[];
  /** When anyone last pressed one of the four buttons. */
  lastButtonMs = -Infinity;

  private gamepads: HeldGamepad<Button>[] = readGamepads(GAMEPAD_BUTTONS);

  constructor(humans: 1 | 2, isLive: () => boolean, closing: AbortSignal) {
    this.players = keyBindings(humans).map((keys, seat) => {
      const isKeyHeld = followKeys(
        keys,
        (button, event) => {
          // In Firefox, player two's keys would open Quick Find.
          if (isLive()) event.preventDefault();
          if (!event.repeat) this.press(seat, button, 'keys');
        },
        closing,
      );
      return new PlayerControls(
        seat === 0 && matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys',
        (button) =>
          isKeyHeld(button) ||
          this.gamepadsOf(seat).some(({ held }) => held.includes(button)) ||
          (seat === 0 && button === 'attack' && isTouched(button)),
      );
    });
    const stopListening = presses.on(({ control }) => {
      for (const [button] of TOUCH_BUTTONS)
        if (button === (control as string)) this.press(0, button, 'touch');
    });
    closing.addEventListener('abort', stopListening);
  }

  /** Once in each frame, since gamepads send no events. */
  poll(): void {
    const before = this.gamepads;
    this.gamepads = readGamepads(GAMEPAD_BUTTONS);
    for (const [seat, player] of this.players.entries()) {
      const pads = this.gamepadsOf(seat);
      player.tilt(pads.find(({ tilt }) => tilt !== CENTRED)?.tilt ?? CENTRED, 'gamepad');
      for (const { unit, held } of pads) {
        const wasHeld = before.find((pad) => pad.unit === unit)?.held ?? [];
        for (const button of held) if (!wasHeld.includes(button)) this.press(seat, button, 'gamepad');
      }
    }
  }

  forgetPresses(): void {
    this.poll();
    for (const player of this.players) player.forgetPresses();
  }

  /** Each player's input for a tick. A slow frame plays several, and `ticksLeftMs` is the time of those still to come. */
  take(ticksLeftMs: number): Input[] {
    const endMs = performance.now() - ticksLeftMs;
    return this.players.map((player) => player.take(endMs));
  }

  private press(seat: number, button: Button, device: Device): void {
    const nowMs = performance.now();
    this.players[seat]!.press(button, device, nowMs);
    if (TOUCH_BUTTONS.some(([each]) => each === button)) this.lastButtonMs = nowMs;
  }

  /** A lone gamepad is player two's if player one has shown that they have something else, and two has not. */
  private gamepadsOf(seat: number): HeldGamepad<Button>[] {
    const { gamepads, players } = this;
    if (players.length === 1) return gamepads;
    const [one, two] = players.map(({ used }) => used.has('keys') || used.has('touch'));
    const firstSeat = gamepads.length === 1 && one && !two ? 1 : 0;
    return gamepads.filter(({ unit }) => (unit === 0 ? firstSeat : 1) === seat);
  }
}
