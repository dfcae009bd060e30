import type { Direction } from '../../../rules/grid.ts';
import type { Arena, Moment, Spot } from '../arena.ts';
import { FEAST_GOAL } from '../levels.ts';
import { plainMove } from '../plain-move.ts';
import type { Territory } from '../territory.ts';
import { likelySpots } from './likely-move.ts';
import { type Outlook, blockadeOutlook, feastOutlook } from './outlook.ts';

const WIN = 1e7;
const MOST_LINES = 24;

/** Some moves of the bot's, each made while every rival made its likeliest. */
interface Line {
  readonly first: Direction;
  readonly head?: Spot;
  /** A win is worth more the sooner it comes, and a crash costs more. */
  readonly worth: number;
  /** Absent once the round is over for the bot. */
  readonly moment?: Moment;
  longer?: Line[];
}

/**
 * A beam search among several rivals. To fear the worst from all of them at once would leave the
 * bot no move, so each is expected to make the move that looks best to it.
 */
export class CrowdSearch {
  private isCutShort = false;
  private readonly outlook: Outlook;
  private readonly isTimeUp = () => (this.isCutShort ||= this.checkTime());
  private readonly arena: Arena;
  private readonly territory: Territory;
  private readonly checkTime: () => boolean;

  constructor(arena: Arena, territory: Territory, checkTime: () => boolean) {
    this.arena = arena;
    this.territory = territory;
    this.checkTime = checkTime;
    this.outlook = (arena.trails ? blockadeOutlook : feastOutlook)(arena, territory);
  }

  /** Yields a move after each pass, which is wider and deeper than the last, and builds on its lines. */
  *moves(ways: readonly Direction[]): Generator<Direction> {
    // On a very large board, there may be no time for more.
    yield plainMove(this.arena, this.territory, 0, ways, this.isTimeUp);
    const firstLines = this.lengthen({ first: ways[0]!, worth: 0, moment: this.arena.moment() }, ways);
    for (let count = 1; count <= MOST_LINES; count++) {
      let lines = firstLines;
      for (let step = 0; step < Math.min(this.outlook.deepest, 2 + 2 * count); step++)
        lines = bestOf(lines, count).flatMap((line) => (line.longer ??= this.lengthen(line)));
      if (this.isCutShort) return;
      yield bestOf(lines, 1)[0]!.first;
    }
  }

  /** The lines that are one step longer. */
  private lengthen(line: Line, firstWays?: readonly Direction[]): Line[] {
    if (!line.moment || this.isCutShort) return [line];
    const { arena, outlook } = this;
    arena.returnTo(line.moment);
    const moves = (firstWays ?? arena.waysBySafety()).map((way) => {
      const spot = arena.ahead(arena.me, way);
      const worth = line.worth * outlook.memory - (arena.isContested(spot) ? outlook.contestCost : 0);
      return { first: firstWays ? way : line.first, spot, worth };
    });
    if (moves.length === 0) return [{ first: line.first, worth: -WIN / (1 + arena.now) }];

    const taken = this.moveRivals();
    arena.now++;
    return moves.map(({ first, spot, worth }) => {
      if (taken.includes(spot) || this.isTimeUp()) return { first, worth: -WIN / arena.now };
      return arena.trying(arena.me, spot, () => {
        if (arena.runners.length === 1 || arena.me.eaten >= FEAST_GOAL)
          return { first, worth: WIN / (1 + arena.now) };
        this.territory.flood();
        return { first, head: spot, moment: arena.moment(), worth: worth + outlook.estimate() };
      });
    });
  }

  /** Makes each rival's likeliest move, and drops those that crash. Gives the spots that they made for. */
  private moveRivals(): (Spot | undefined)[] {
    const { arena } = this;
    const rivals = arena.runners.slice(1);
    const spots = likelySpots(arena, this.territory, this.isTimeUp);
    arena.runners.length = 1;
    for (const [index, spot] of spots.entries()) {
      if (spot === undefined || spots.indexOf(spot) !== spots.lastIndexOf(spot)) continue;
      arena.move(rivals[index]!, spot);
      arena.runners.push(rivals[index]!);
    }
    return spots;
  }
}

/** Only the best line to each spot is kept, or the beam would fill with lines that hardly differ. */
function bestOf(lines: readonly Line[], count: number): Line[] {
  return lines
    .toSorted((a, b) => b.worth - a.worth)
    .filter(({ head }, index, sorted) => sorted.findIndex((other) => other.head === head) === index)
    .slice(0, count);
}
