const SLOT_BITS = 15;
const SLOTS = 1 << SLOT_BITS;
/** The bot's best way, and the rival's best reply to each of its four. */
export const WAYS_A_SLOT = 5;
const NO_WAY = -1;

/** Spreads a whole number's bits, so that sums of results seldom agree. */
export function scrambled(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** What one search has learned of each position, for its next depth. A newer position takes an older one's slot. */
export class PositionTable {
  private readonly keys = new Int32Array(SLOTS);
  readonly worths = new Int32Array(SLOTS);
  /** 1 where the snakes can no longer meet, so that its worth is final. */
  readonly settled = new Uint8Array(SLOTS);
  readonly bestWays = new Int8Array(SLOTS * WAYS_A_SLOT);

  clear(): void {
    this.keys.fill(0);
  }

  slotOf(key: number): number {
    return key >>> (32 - SLOT_BITS);
  }

  /** Gives the key its slot. Returns false if it already had it. */
  claim(key: number): boolean {
    const slot = this.slotOf(key);
    if (this.keys[slot] === (key | 1)) return false;
    this.keys[slot] = key | 1;
    for (let way = 0; way < WAYS_A_SLOT; way++) this.bestWays[slot * WAYS_A_SLOT + way] = NO_WAY;
    return true;
  }
}
