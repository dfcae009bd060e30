import type { Arena, Spot } from './arena.ts';

/** No trail from `head`, over the open spots that bear its mark in `claims`, has more steps than this. */
export type FillBound = (head: Spot, claims: Uint8Array) => number;

/**
 * How much of a region one trail can fill. Articulation points cut the region into chambers, and a trail
 * that leaves a chamber never comes back, so only the best chain of them counts. A trail also alternates
 * the colours of a checkerboard, so a chamber's surplus of one colour is lost.
 */
export function fillBoundIn({ links, opensAt, isCheckered }: Arena): FillBound {
  const table = () => new Int32Array(opensAt.length);
  const order = table();
  // These are indexed by the order in which the walk finds the spots.
  const spots = table();
  const parents = table();
  const nextWays = new Uint8Array(opensAt.length);
  /** The earliest spot that this one, or any found through it, touches. */
  const lows = table();
  const sizes = table();
  /** Spots of the other colour than this one, less those of its own. */
  const surpluses = table();
  const bestBeyond = table();

  // The walk keeps its own stack, as a region may hold 65,536 spots.
  return (head, claims) => {
    const claim = claims[head]!;
    let found = 1;
    spots[1] = head;
    order[head] = lows[1] = 1;
    nextWays[1] = bestBeyond[1] = 0;

    for (let at = 1; ;) {
      const spot = spots[at]!;
      let way = nextWays[at]!;
      let unseen = 0;
      while (way < 4 && unseen === 0) {
        const next = links[spot * 4 + way++]!;
        if (claims[next] !== claim || (opensAt[next] !== 0 && next !== head)) continue;

        const seen = order[next]!;
        if (seen === 0) unseen = next;
        else if (seen < lows[at]!) lows[at] = seen;
      }
      if (unseen !== 0) {
        nextWays[at] = way;
        parents[++found] = at;
        at = order[unseen] = lows[found] = found;
        spots[at] = unseen;
        sizes[at] = 1;
        surpluses[at] = -1;
        nextWays[at] = bestBeyond[at] = 0;
        continue;
      }
      if (at === 1) break;

      const parent = parents[at]!;
      let beyond = bestBeyond[at]!;
      if (lows[at]! >= parent) {
        // The first spot's colour may be one ahead.
        const surplus = isCheckered ? surpluses[at]! : 0;
        const lost = surplus < 0 ? -surplus - 1 : surplus;
        beyond += sizes[at]! - lost;
      } else {
        if (lows[at]! < lows[parent]!) lows[parent] = lows[at]!;
        sizes[parent]! += sizes[at]!;
        surpluses[parent]! -= surpluses[at]!;
      }
      if (beyond > bestBeyond[parent]!) bestBeyond[parent] = beyond;
      at = parent;
    }
    for (let at = 1; at <= found; at++) order[spots[at]!] = 0;
    return bestBeyond[1]!;
  };
}
