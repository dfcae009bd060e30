/** Gives each distinct row of small numbers an index, from 0 up. It makes no garbage, as a `Map` of strings would. */
export class RowSet {
  size = 0;
  /** Every row, end to end. */
  values = new Uint16Array(1 << 12);
  /** Where each row starts, and after the last, where the next will. */
  starts = new Int32Array(1 << 8);
  private hashes = new Int32Array(1 << 8);
  /** A hash table of indexes plus one, at most half full. */
  private slots = new Int32Array(1 << 9);

  /** The index of the row that is the first `length` of these values. A new row gets the next index. */
  indexOf(row: Uint16Array, length: number): number {
    let hash = length;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ row[at]! ^ (hash >>> 15), 0x9e3779b1);
    hash ^= hash >>> 16;

    const { slots, hashes } = this;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const index = slots[slot]! - 1;
      if (hashes[index] === hash && this.holds(index, row, length)) return index;
    }
    slots[slot] = this.size + 1;
    return this.append(row, length, hash);
  }

  private holds(index: number, row: Uint16Array, length: number): boolean {
    const start = this.starts[index]!;
    if (this.starts[index + 1] !== start + length) return false;
    for (let at = 0; at < length; at++) if (this.values[start + at] !== row[at]) return false;
    return true;
  }

  private append(row: Uint16Array, length: number, hash: number): number {
    const start = this.starts[this.size]!;
    if (start + length > this.values.length)
      this.values = copied(this.values, new Uint16Array(2 * (start + length)));
    for (let at = 0; at < length; at++) this.values[start + at] = row[at]!;
    this.hashes[this.size] = hash;
    this.starts[++this.size] = start + length;
    if (this.size + 1 === this.starts.length) this.grow();
    return this.size - 1;
  }

  private grow(): void {
    const rows = this.starts.length * 4;
    this.starts = copied(this.starts, new Int32Array(rows));
    this.hashes = copied(this.hashes, new Int32Array(rows));
    const slots = (this.slots = new Int32Array(rows * 2));
    for (let index = 0; index < this.size; index++) {
      let slot = this.hashes[index]! & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = index + 1;
    }
  }
}

function copied<Values extends Uint16Array | Int32Array>(from: Values, to: Values): Values {
  to.set(from);
  return to;
}
