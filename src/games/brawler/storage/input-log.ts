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

/** Where each field lies in an input's byte of flags. `boon` is 0 for none, or 1 more than its index. */
const FLAGS = { runs: 1, holdsAttack: 2, boonShift: 2, boonMask: 3, pressesShift: 4 } as const;

/** An input is: x, y, its flags, and its presses. */
function bytesOf({ x, y, runs, pressed, holdsAttack, boon = -1 }: Input): number[] {
  const presses = pressed.slice(-BUTTONS.length).map((button) => BUTTONS.indexOf(button));
  const flags =
    (runs ? FLAGS.runs : 0) |
    (holdsAttack ? FLAGS.holdsAttack : 0) |
    (((boon + 1) & FLAGS.boonMask) << FLAGS.boonShift) |
    (presses.length << FLAGS.pressesShift);
  return [byteOfTilt(x), byteOfTilt(y), flags, ...presses];
}

/** Takes one input from the front of `bytes`. */
function takeInput(bytes: number[]): Input {
  const [x, y, flags = 0] = bytes.splice(0, 3);
  const boon = ((flags >> FLAGS.boonShift) & FLAGS.boonMask) - 1;
  return {
    x: tiltOfByte(x),
    y: tiltOfByte(y),
    runs: (flags & FLAGS.runs) !== 0,
    pressed: bytes.splice(0, flags >> FLAGS.pressesShift).flatMap((button) => BUTTONS[button] ?? []),
    holdsAttack: (flags & FLAGS.holdsAttack) !== 0,
    boon: boon < 0 ? undefined : boon,
  };
}

/** An entry is how many ticks it lasts, and then an input for each hero. */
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

  /** Gives the inputs as they will be read back, which is what must be played. */
  add(inputs: readonly Input[]): Input[] {
    const entry = inputs.flatMap(bytesOf);
    const text = entry.join();
    if (text === this.lastEntry.text && this.open[this.lastEntry.at]! < MOST_REPEATS) {
      this.open[this.lastEntry.at]!++;
    } else {
      if (this.open.length >= PAGE_BYTES) this.closed.push(pageOf(this.open.splice(0)));
      this.lastEntry = { at: this.open.length, text };
      this.open.push(1, ...entry);
    }
    return inputs.map(() => takeInput(entry));
  }
}

export function* inputsIn(pages: readonly string[], heroCount: number): Generator<Input[]> {
  for (const page of pages) {
    const bytes = [...base64ToUint8Array(page)];
    while (bytes.length > 0) {
      const repeats = bytes.shift()!;
      const inputs = Array.from({ length: heroCount }, () => takeInput(bytes));
      for (let tick = 0; tick < repeats; tick++) yield inputs;
    }
  }
}
