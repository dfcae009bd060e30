/** A fight's inputs, from which the rules make the fight again. */
import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import type { Button, Input } from '../rules/input.ts';

const BUTTONS: readonly Button[] = ['up', 'down', 'left', 'right', 'attack', 'jump', 'skill', 'super'];
const PAGE_BYTES = 1024;
const MOST_REPEATS = 255;
/** A stick's tilt is kept to a hundredth. */
const TILT_STEPS = 100;

const pageOf = (bytes: number[]) => uint8ArrayToBase64(Uint8Array.from(bytes));
const byteOfTilt = (tilt: number) => Math.round((tilt + 1) * TILT_STEPS);
const tiltOfByte = (byte = TILT_STEPS) => Math.min(1, (byte - TILT_STEPS) / TILT_STEPS);

/** An entry is: how many ticks it lasts, x, y, twice the number of presses plus 1 if running, and the presses. */
export class InputLog {
  private open: number[] = [];
  private lastEntry = { at: -1, text: '' };
  private readonly closed: string[];

  constructor(closed: string[] = []) {
    this.closed = closed;
  }

  get pages(): string[] {
    return this.open.length > 0 ? [...this.closed, pageOf(this.open)] : [...this.closed];
  }

  /** Gives the input as it will be read back, which is what must be played. */
  add({ x, y, runs, pressed }: Input): Input {
    const presses = pressed.slice(-BUTTONS.length);
    const flags = presses.length * 2 + Number(runs);
    const entry = [byteOfTilt(x), byteOfTilt(y), flags, ...presses.map((button) => BUTTONS.indexOf(button))];
    const text = entry.join();
    if (text === this.lastEntry.text && this.open[this.lastEntry.at]! < MOST_REPEATS) {
      this.open[this.lastEntry.at]!++;
    } else {
      if (this.open.length >= PAGE_BYTES) this.closed.push(pageOf(this.open.splice(0)));
      this.lastEntry = { at: this.open.length, text };
      this.open.push(1, ...entry);
    }
    return { x: tiltOfByte(entry[0]), y: tiltOfByte(entry[1]), runs, pressed: presses };
  }
}

export function* inputsIn(pages: readonly string[]): Generator<Input> {
  for (const bytes of pages.map(base64ToUint8Array)) {
    for (let at = 0; at < bytes.length;) {
      const [repeats = 0, x, y, flags = 0] = bytes.subarray(at, (at += 4));
      const pressed = [...bytes.subarray(at, (at += flags >> 1))].flatMap((button) => BUTTONS[button] ?? []);
      const input = { x: tiltOfByte(x), y: tiltOfByte(y), runs: flags % 2 === 1, pressed };
      for (let tick = 0; tick < repeats; tick++) yield input;
    }
  }
}
