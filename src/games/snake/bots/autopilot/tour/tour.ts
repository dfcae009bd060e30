import type { Cell } from '../../../rules/grid.ts';
import type { Effort } from '../effort.ts';
import type { Places } from './places.ts';

/** A closed tour, kept in the order in which the head will go round it. The head's own place is at 0. */
export class Tour {
  /** Where each place comes in `order`, or -1. */
  private readonly slots: Int32Array;
  private first = 0;
  private readonly places: Places;
  private order: Cell[];

  constructor(places: Places, order: Cell[]) {
    this.places = places;
    this.order = order;
    this.slots = new Int32Array(places.links.length).fill(-1);
    this.write(0, order);
  }

  get length(): number {
    return this.order.length;
  }

  at(index: number): Cell {
    return this.order[(this.first + index) % this.length]!;
  }

  /** It is -1 for a place that the tour leaves out. */
  indexOf(place: Cell): number {
    const slot = this.slots[place]!;
    return slot < 0 ? -1 : (slot - this.first + this.length) % this.length;
  }

  /** False if the place is not on the tour. */
  startAt(place: Cell): boolean {
    if (this.slots[place]! >= 0) this.first = this.slots[place]!;
    return this.slots[place]! >= 0;
  }

  reverse(): void {
    this.write(1, this.slice(1, this.length).toReversed());
  }

  /** Takes in a place that was left out, instead of one before `end`. */
  swapIn(spare: Cell, end: number, isPinned: (place: Cell) => boolean): void {
    const { places } = this;
    for (const side of places.links[spare]!) {
      const index = this.indexOf(side) + 1;
      if (index < 1 || index >= end || isPinned(side) || !places.touch(spare, this.at(index + 1))) continue;
      this.slots[this.at(index)] = -1;
      return this.write(index, [spare]);
    }
  }

  /**
   * Brings a place nearer, changing nothing from `end` on, nor the way out of a pinned place. Where the tour runs
   * out and back side by side, the loop between can be cut out, and spliced in again somewhere else.
   */
  hasten(goal: Cell, end: number, isPinned: (place: Cell) => boolean, effort: Effort): boolean {
    const { places } = this;
    const goalIndex = this.indexOf(goal);
    let best: { saving: number; from: number; to: number; after: number; entry: number } | undefined;
    for (let from = 0; from < goalIndex && !effort.isSpent; from++) {
      effort.spend(4);
      if (isPinned(this.at(from))) continue;
      for (const side of places.links[this.at(from)]!) {
        // The loop is what lies between `from` and `to`.
        const to = this.indexOf(side) || this.length;
        const size = to - from - 1;
        if (size < 2 || to > end || size <= (best?.saving ?? 0)) continue;
        if (isPinned(this.at(to - 1)) || !places.touch(this.at(from + 1), this.at(to - 1))) continue;
        effort.spend(4 * size);
        for (let entry = from + 1; entry < to; entry++) {
          const exit = this.at(entry === from + 1 ? to - 1 : entry - 1);
          if (isPinned(exit)) continue;
          for (const host of places.links[this.at(entry)]!) {
            const after = this.indexOf(host);
            if (after < 0 || after >= end || (after >= from && after < to) || isPinned(host)) continue;
            const saving =
              goalIndex >= to
                ? Number(after >= goalIndex) * size
                : goalIndex - (after < from ? after : after - size) - 1 - ((goalIndex - entry + size) % size);
            if (saving > (best?.saving ?? 0) && places.touch(exit, this.at(after + 1)))
              best = { saving, from, to, after, entry };
          }
        }
      }
    }
    if (!best) return false;
    const { from, to, after, entry } = best;
    const loop = [...this.slice(entry, to), ...this.slice(from + 1, entry)];
    if (after < from) this.write(after + 1, [...loop, ...this.slice(after + 1, from + 1)]);
    else this.write(from + 1, [...this.slice(to, after + 1), ...loop]);
    return true;
  }

  private slice(start: number, end: number): Cell[] {
    const cells: Cell[] = [];
    for (let index = start; index < end; index++) cells.push(this.at(index));
    return cells;
  }

  private write(start: number, cells: readonly Cell[]): void {
    for (const [offset, place] of cells.entries()) {
      const slot = (this.first + start + offset) % this.length;
      this.order[slot] = place;
      this.slots[place] = slot;
    }
  }
}
