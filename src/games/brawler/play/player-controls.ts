import { signal } from '@preact/signals-core';
import { CENTRED, type Tilt } from '../../../platform/input/tilt.ts';
import type { Button, Input } from '../rules/input.ts';

export type Device = 'keys' | 'touch' | 'gamepad';

/** What one player has pressed, on whichever device. A press waits here until a tick takes it. */
export class PlayerControls {
  /** The one used last, which the lists of moves describe. */
  readonly device;
  readonly used = new Set<Device>();

  private waiting: { button: Button; atMs: number }[] = [];
  private readonly sticks = { touch: CENTRED, gamepad: CENTRED };
  /** The latest tilt that no tick has seen. */
  private flick = CENTRED;
  private readonly isHeld: (button: Button) => boolean;

  constructor(device: Device, isHeld: (button: Button) => boolean) {
    this.device = signal(device);
    this.isHeld = isHeld;
  }

  press(button: Button, device: Device, atMs: number): void {
    this.waiting.push({ button, atMs });
    this.use(device);
  }

  tilt(tilt: Tilt, device: 'touch' | 'gamepad'): void {
    this.sticks[device] = tilt;
    if (tilt === CENTRED) return;
    this.flick = tilt;
    this.use(device);
  }

  forgetPresses(): void {
    this.waiting = [];
    this.flick = CENTRED;
  }

  /** The input of a tick that ends at `endMs`. A second press of one button waits for the next tick. */
  take(endMs: number): Input {
    const pressed: Button[] = [];
    for (const { button, atMs } of this.waiting) {
      if (atMs > endMs || pressed.includes(button)) break;
      pressed.push(button);
    }
    this.waiting.splice(0, pressed.length);
    // A tap or a flick that is over before the tick still counts for that tick.
    const held = (button: Button) => Number(this.isHeld(button) || pressed.includes(button));
    const stick = Object.values(this.sticks).find((tilt) => tilt !== CENTRED) ?? this.flick;
    this.flick = CENTRED;
    return {
      x: held('right') - held('left') || stick.x,
      y: held('down') - held('up') || stick.y,
      runs: stick.isFar,
      pressed,
      holdsAttack: this.isHeld('attack'),
    };
  }

  private use(device: Device): void {
    this.device.value = device;
    this.used.add(device);
  }
}
