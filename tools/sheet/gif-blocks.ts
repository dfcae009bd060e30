import { Refusal } from '../../src/shell/refusal.ts';
import { type Rect, type Size, union } from './bitmap.ts';
import { BIGGEST_SHEET, MAX_FRAMES, MAX_SIDE_PX } from './limits.ts';

interface Control {
  readonly delayMs: number;
  readonly disposal: 'keep' | 'clear' | 'restore';
  readonly transparentIndex?: number;
}

/** What one frame paints over the frames before it. */
export interface Patch extends Rect, Control {
  readonly palette: Buffer;
  readonly isInterlaced: boolean;
  readonly compressed: Buffer;
}

export interface Gif extends Size {
  readonly patches: readonly Patch[];
  /** Without one, the file may have been cut off between two frames. */
  readonly hasTrailer: boolean;
}

export const BLOCK = { padding: 0, extension: 0x21, image: 0x2c, trailer: 0x3b };
export const FLAG = { palette: 0x80, interlaced: 0x40 };
const CONTROL_LABEL = 0xf9;
const CONTROL_START = Buffer.from([BLOCK.extension, CONTROL_LABEL, 4]);
const NO_CONTROL: Control = { delayMs: 0, disposal: 'keep' };
// Method 4 is not in the standard, but old encoders wrote it for 3 and browsers follow them.
const DISPOSALS = ['keep', 'keep', 'clear', 'restore', 'restore'] as const;

const cutOff = () => new Refusal('the GIF is cut off before its end');

class Cursor {
  private at = 0;
  private readonly bytes: Buffer;
  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  private skip(count: number): number {
    if (this.at + count > this.bytes.length) throw cutOff();
    this.at += count;
    return this.at - count;
  }

  byte = () => this.bytes[this.skip(1)]!;
  nextBlock = () => this.bytes[this.at++];
  isBefore = (sought: Buffer) => this.bytes.includes(sought, this.at);
  word = () => this.bytes.readUInt16LE(this.skip(2));
  state = (count: number) => this.bytes.subarray(this.skip(count), this.at);
  palette = (flags: number) => (flags & FLAG.palette ? this.state(6 << (flags & 7)) : undefined);

  /** A leading byte and the length-prefixed runs after it: the shape of extensions and of pixels. */
  chain(): Buffer {
    const start = this.skip(1);
    for (let length = this.byte(); length > 0; length = this.byte()) this.skip(length);
    return this.bytes.subarray(start, this.at);
  }
}

function withinLimit({ w, h }: Size, what: string): Size {
  if (Math.max(w, h) > MAX_SIDE_PX)
    throw new Refusal(`${what} is ${w}×${h}, over the limit of ${BIGGEST_SHEET}`);
  return { w, h };
}

const readSize = (cursor: Cursor, what: string) => withinLimit({ w: cursor.word(), h: cursor.word() }, what);

function readControl(extension: Buffer): Control {
  if (extension[1] !== 4) throw new Refusal("the GIF is damaged: a frame's timing is unreadable");
  const flags = extension[2]!;
  return {
    delayMs: extension.readUInt16LE(3) * 10,
    disposal: DISPOSALS[(flags >> 2) & 7] ?? 'keep',
    transparentIndex: flags & 1 ? extension[5] : undefined,
  };
}

function readPatch(cursor: Cursor, name: string, control: Control, sharedPalette?: Buffer): Patch {
  const rect = { x: cursor.word(), y: cursor.word(), ...readSize(cursor, name) };
  const flags = cursor.byte();
  const palette = cursor.palette(flags) ?? sharedPalette;
  if (!palette) throw new Refusal(`the GIF is damaged: ${name} has no palette`);
  const isInterlaced = (flags & FLAG.interlaced) !== 0;
  return { ...rect, ...control, palette, isInterlaced, compressed: cursor.chain() };
}

/** Finds the frames without decoding any. sharp would take a cut-off file for a shorter animation. */
export function splitGif(bytes: Buffer, framesLeft: number): Gif {
  if (bytes.length === 0) throw new Refusal('the file is empty');
  if (!/^GIF8[79]a/.test(bytes.toString('latin1', 0, 6))) throw new Refusal('the file is not a GIF');
  const cursor = new Cursor(bytes);
  cursor.state(6);
  const size = readSize(cursor, 'the canvas');
  const palette = cursor.palette(cursor.state(3)[0]!);

  const patches: Patch[] = [];
  let control = NO_CONTROL;
  let block: number | undefined;
  for (;;) {
    block = cursor.nextBlock();
    if (block === BLOCK.extension) {
      const extension = cursor.chain();
      if (extension[0] === CONTROL_LABEL) control = readControl(extension);
    } else if (block === BLOCK.image) {
      if (patches.length === framesLeft)
        throw new Refusal(`it takes the sheet over the limit of ${MAX_FRAMES.toLocaleString('en')} frames`);
      patches.push(readPatch(cursor, `frame ${patches.length + 1}`, control, palette));
      control = NO_CONTROL;
    } else if (block !== BLOCK.padding) break;
  }

  // Browsers take the end of the file, or any stray byte, for the trailer. So do we, if no frame is lost by it.
  const hasTrailer = block === BLOCK.trailer;
  if (!hasTrailer && (patches.length === 0 || control !== NO_CONTROL || cursor.isBefore(CONTROL_START)))
    throw block === undefined ? cutOff() : new Refusal('the GIF is damaged: it has an unknown block');
  if (!patches[0]) throw new Refusal('the GIF has no frames');
  return { ...canvasFor(size, patches[0]), patches, hasTrailer };
}

/** Browsers grow the canvas to hold the first frame, and clip the later ones. */
function canvasFor(stated: Size, first: Rect): Size {
  const { w, h } = union({ x: 0, y: 0, ...stated }, first);
  if (w * h === 0) throw new Refusal('the GIF is damaged: its canvas has no area');
  return withinLimit({ w, h }, 'the canvas');
}
