import type { Cell } from '../../../rules/grid.ts';
import { botRandom } from '../../bot-random.ts';
import type { Effort } from '../effort.ts';
import type { Places } from './places.ts';

const UNVISITED = -1;
const UNWANTED = -2;
/** It starts afresh after this many bites for each place, and gives up after so many starts. */
const BITES_PER_PLACE = 100;
const MOST_STARTS = 12;
const CHANGES_ENDS_ONE_BITE_IN = 8;
const BITE_COST = 3;
const COST_PER_PLACE_MOVED = 1 / 8;

/**
 * Looks for a closed tour, over as many moves as it takes. A path grows at its end. When it cannot, the end
 * bites the path beside it, which is cut there and gives a new end.
 */
export class TourFinder {
  private path: Cell[] = [];
  /** Where each place comes in the path. */
  private readonly indexes: Int32Array;
  private bitesLeft = 0;
  private startsLeft = MOST_STARTS;
  private readonly draw = botRandom('tour');
  private readonly places: Places;

  constructor(places: Places) {
    this.places = places;
    this.indexes = new Int32Array(places.links.length);
  }

  search(effort: Effort, mostWork: number): Cell[] | undefined {
    const { places, indexes, draw } = this;
    for (const until = effort.left - mostWork; effort.left > until;) {
      if (this.bitesLeft-- <= 0 && !this.restart()) return undefined;
      const { path } = this;
      const end = path.at(-1)!;
      if (path.length === places.wanted.length && places.touch(end, path[0]!)) return path;
      const sides = places.links[end]!;
      const next = this.tightest(sides);
      effort.spend(BITE_COST);
      if (next !== undefined) indexes[next] = path.push(next) - 1;
      else if (draw(CHANGES_ENDS_ONE_BITE_IN) === 0 || sides.length === 0) this.reverseFrom(0, effort);
      else {
        const bitten = indexes[sides[draw(sides.length)]!]!;
        if (bitten !== UNWANTED) this.reverseFrom(bitten + 1, effort);
      }
    }
    return undefined;
  }

  private restart(): boolean {
    const { indexes } = this;
    const { wanted } = this.places;
    if (this.startsLeft-- <= 0) return false;
    indexes.fill(UNWANTED);
    for (const place of wanted) indexes[place] = UNVISITED;
    this.path = [wanted[this.draw(wanted.length)]!];
    indexes[this.path[0]!] = 0;
    this.bitesLeft = BITES_PER_PLACE * wanted.length;
    return true;
  }

  /** The unvisited one that is most at risk of being cut off. */
  private tightest(sides: readonly Cell[]): Cell | undefined {
    const { indexes, places } = this;
    let [best, fewest] = [undefined as Cell | undefined, Infinity];
    for (const side of sides) {
      if (indexes[side] !== UNVISITED) continue;
      const exits = places.links[side]!.filter((each) => indexes[each] === UNVISITED).length;
      if (exits < fewest) [best, fewest] = [side, exits];
    }
    return best;
  }

  private reverseFrom(first: number, effort: Effort): void {
    const { path, indexes } = this;
    for (let low = first, high = path.length - 1; low < high; low++, high--) {
      const place = path[low]!;
      indexes[(path[low] = path[high]!)] = low;
      indexes[(path[high] = place)] = high;
    }
    effort.spend(COST_PER_PLACE_MOVED * (path.length - first));
  }
}
