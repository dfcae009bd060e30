import type { Arena, Spot } from './arena.ts';

/** Claims that are no runner's. */
const UNCLAIMED = 0;
const TIED = 255;

/** Who reaches each spot first. A runner is known by its place in `arena.runners`. */
export class Territory {
  /** The place of each spot's owner, plus 1. */
  readonly claims: Uint8Array;
  readonly distances: Int32Array;
  readonly sizes: Int32Array;
  /** The place of the rival whose territory meets the bot's soonest, or 0 if none does. */
  neighbour = 0;
  private readonly queue: Int32Array;
  private readonly arena: Arena;

  constructor(arena: Arena) {
    this.arena = arena;
    const spots = arena.opensAt.length;
    this.claims = new Uint8Array(spots);
    this.distances = new Int32Array(spots);
    this.queue = new Int32Array(spots);
    this.sizes = new Int32Array(arena.runners.length);
  }

  owns(place: number, spot: Spot): boolean {
    return this.claims[spot] === place + 1;
  }

  isReached(spot: Spot): boolean {
    return this.claims[spot] !== UNCLAIMED;
  }

  isTied(spot: Spot): boolean {
    return this.claims[spot] === TIED;
  }

  /** Floods out from every head at once. A body stops the flood only if it is still there on arrival. */
  flood(): void {
    const { claims, distances, queue, sizes } = this;
    const { opensAt, links, runners, now } = this.arena;
    claims.fill(UNCLAIMED);
    sizes.fill(0);
    let neighbour = 0;
    let end = 0;
    for (const { head } of runners) {
      queue[end++] = head;
      claims[head] = end;
      distances[head] = 0;
    }
    for (let index = 0; index < end; index++) {
      const spot = queue[index]!;
      const claim = claims[spot]!;
      if (claim === TIED) continue;
      sizes[claim - 1]!++;
      const distance = distances[spot]! + 1;
      for (let way = 0; way < 4; way++) {
        const next = links[spot * 4 + way]!;
        if (opensAt[next]! > now + distance) continue;
        const other = claims[next]!;
        if (other === UNCLAIMED) {
          claims[next] = claim;
          distances[next] = distance;
          queue[end++] = next;
        } else if (other !== claim && other !== TIED) {
          if (neighbour === 0 && (claim === 1 || other === 1)) neighbour = claim + other - 2;
          if (distances[next] === distance) claims[next] = TIED;
        }
      }
    }
    this.neighbour = neighbour;
  }
}
