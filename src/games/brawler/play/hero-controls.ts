import { presses } from '../../../platform/input/controls.ts';
import { readGamepads } from '../../../platform/input/held-gamepads.ts';
import { followKeys } from '../../../platform/input/held-keys.ts';
import { CENTRED } from '../../../platform/input/tilt.ts';
import type { Button, Input } from '../rules/input.ts';
import { GAMEPAD_BUTTONS, KEYS, TOUCH_BUTTONS } from './bindings.ts';

/** Gathers every device into one `Input` for each tick. A press waits here until a tick takes it. */
export class HeroControls {
  /** Set by the stick on the screen. */
  thumb = CENTRED;

  private pressed: Button[] = [];
  private gamepads = readGamepads(GAMEPAD_BUTTONS);
  private readonly isKeyHeld: (button: Button) => boolean;

  constructor(closing: AbortSignal) {
    this.isKeyHeld = followKeys(KEYS, (button) => this.pressed.push(button), closing);
    const stopListening = presses.on(({ control }) => {
      for (const [button] of TOUCH_BUTTONS) if (button === (control as string)) this.pressed.push(button);
    });
    closing.addEventListener('abort', stopListening);
  }

  /** Once in each frame, since gamepads send no events. */
  poll(): void {
    const before = this.gamepads.held;
    this.gamepads = readGamepads(GAMEPAD_BUTTONS);
    this.pressed.push(...this.gamepads.held.filter((button) => !before.includes(button)));
  }

  forgetPresses(): void {
    this.poll();
    this.pressed = [];
  }

  take(): Input {
    const { pressed } = this;
    this.pressed = [];
    // A tap that is over before the tick still holds its direction for that tick.
    const held = (button: Button) =>
      Number(this.isKeyHeld(button) || this.gamepads.held.includes(button) || pressed.includes(button));
    const stick = this.thumb === CENTRED ? this.gamepads.tilt : this.thumb;
    return {
      x: held('right') - held('left') || stick.x,
      y: held('down') - held('up') || stick.y,
      runs: stick.isFar,
      pressed,
    };
  }
}
