import type { Arena, Spot } from '../arena.ts';

/** A row of the board is the bits of one number. */
export const WIDEST_BOARD = 32;

/** Tuned by self-play. A cell of open ground has two edges and is in a room, so it is worth 13, and one of a corridor 3. */
const WORTH = { cell: -3, edge: 6, roomCell: 4 };

function bitCount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const beside = (bits: number) => (bits << 1) | (bits >>> 1);

/** Weighs the ground that each of two heads reaches first. It makes no garbage. */
export class Survey {
  private readonly height: number;
  private readonly rowOf: Int32Array;
  private readonly bitOf: Int32Array;
  /** These have a row of nothing above and below the board. */
  private readonly free: Int32Array;
  private readonly unreached: Int32Array;
  private readonly ownFront: Int32Array;
  private readonly rivalFront: Int32Array;
  private readonly own: Int32Array;
  private readonly rivals: Int32Array;
  private readonly roomy: Int32Array;
  private readonly room: Int32Array;

  constructor({ stride, opensAt }: Arena) {
    this.height = opensAt.length / stride - 2;
    const rows = () => new Int32Array(this.height + 2);
    [this.free, this.unreached, this.roomy, this.room] = [rows(), rows(), rows(), rows()];
    [this.ownFront, this.rivalFront, this.own, this.rivals] = [rows(), rows(), rows(), rows()];
    [this.rowOf, this.bitOf] = [new Int32Array(opensAt.length), new Int32Array(opensAt.length)];
    for (let spot = 0; spot < opensAt.length; spot++) {
      this.rowOf[spot] = spot / stride;
      this.bitOf[spot] = 1 << ((spot % stride) - 1);
      if (opensAt[spot] === 0) this.toggle(spot);
    }
  }

  /** Fills a free spot, or frees a full one. */
  toggle(spot: Spot): void {
    this.free[this.rowOf[spot]!]! ^= this.bitOf[spot]!;
  }

  /** Floods out from both heads at once, a row at a time. Returns whether the two can still meet. */
  flood(head: Spot, rivalHead: Spot): boolean {
    const { height, free, unreached, ownFront, rivalFront, own, rivals, rowOf, bitOf } = this;
    for (let y = 1; y <= height; y++) {
      unreached[y] = free[y]!;
      ownFront[y] = rivalFront[y] = own[y] = rivals[y] = 0;
    }
    ownFront[rowOf[head]!] = bitOf[head]!;
    rivalFront[rowOf[rivalHead]!] = bitOf[rivalHead]!;

    let top = Math.min(rowOf[head]!, rowOf[rivalHead]!);
    for (let foot = Math.max(rowOf[head]!, rowOf[rivalHead]!); foot > 0;) {
      const last = Math.min(foot + 1, height);
      let y = Math.max(top - 1, 1);
      let ownAbove = 0;
      let rivalAbove = 0;
      for (foot = 0; y <= last; y++) {
        const ownHere = ownFront[y]!;
        const rivalHere = rivalFront[y]!;
        const open = unreached[y]!;
        const ownNew = (ownFront[y] = (beside(ownHere) | ownAbove | ownFront[y + 1]!) & open);
        const rivalNew = (rivalFront[y] = (beside(rivalHere) | rivalAbove | rivalFront[y + 1]!) & open);
        ownAbove = ownHere;
        rivalAbove = rivalHere;
        if ((ownNew | rivalNew) === 0) continue;
        unreached[y] = open ^ (ownNew | rivalNew);
        own[y]! |= ownNew;
        rivals[y]! |= rivalNew;
        if (foot === 0) top = y;
        foot = y;
      }
    }
    return this.dropTies();
  }

  /** After a flood, how much better the first head's ground is. */
  lead(): number {
    return this.worthOf(this.own) - this.worthOf(this.rivals);
  }

  /** Returns whether the two floods touched. */
  private dropTies(): boolean {
    const { height, own, rivals } = this;
    let touching = 0;
    for (let y = 1; y <= height; y++) {
      const theirs = rivals[y]!;
      const tied = own[y]! & theirs;
      touching |= own[y]! & (theirs | beside(theirs) | rivals[y - 1]! | rivals[y + 1]!);
      own[y]! ^= tied;
      rivals[y] = theirs ^ tied;
    }
    return touching !== 0;
  }

  /** Edges between cells tell open ground from corridors, and only one room can be sure to be used. */
  private worthOf(ground: Int32Array): number {
    const { height, roomy } = this;
    let cells = 0;
    let edges = 0;
    let roomyCells = 0;
    let squaresAbove = 0;
    for (let y = 1; y <= height; y++) {
      const row = ground[y]!;
      if (row === 0) {
        roomy[y] = squaresAbove = 0;
        continue;
      }
      const down = row & ground[y + 1]!;
      const squares = down & (down >>> 1);
      const wide = squares | squaresAbove;
      cells += bitCount(row);
      edges += bitCount(row & (row >>> 1)) + bitCount(down);
      roomyCells += bitCount((roomy[y] = wide | (wide << 1)));
      squaresAbove = squares;
    }
    return WORTH.cell * cells + WORTH.edge * edges + WORTH.roomCell * this.largestRoom(roomyCells);
  }

  /** A room is a joined set of the `roomy` cells, which are those in some 2×2 square. This uses them up. */
  private largestRoom(roomyCells: number): number {
    const { height, roomy, room } = this;
    let largest = 0;
    for (let top = 1, left = roomyCells; left > largest;) {
      while (roomy[top] === 0) top++;
      for (let y = 1; y <= height; y++) room[y] = 0;
      room[top] = roomy[top]! & -roomy[top]!;
      let size = 0;
      for (let y = top; y <= height; y++) {
        const row = roomy[y]!;
        let found = (room[y]! | room[y - 1]! | room[y + 1]!) & row;
        if (found === 0) continue;
        // A sum's carry runs along a row one way, and shifts go the other.
        found |= row & ~(row + found);
        while ((found >>> 1) & row & ~found) found |= (found >>> 1) & row;
        roomy[y] = row ^ found;
        room[y]! |= found;
        size += bitCount(found);
        if (found & roomy[y - 1]!) y -= 2;
      }
      left -= size;
      largest = Math.max(largest, size);
    }
    return largest;
  }
}
