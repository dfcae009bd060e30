import type { Direction } from '../../rules/grid.ts';
import type { Arena } from './arena.ts';
import { feastWorth } from './feast-evaluation.ts';
import type { Territory } from './territory.ts';

/**
 * The move that looks best one step ahead, for the runner at `place`: the most territory or, with food, the shortest
 * way to one in its territory. `ways` come by safety, which settles a tie.
 */
export function plainMove(
  arena: Arena,
  territory: Territory,
  place: number,
  ways: readonly Direction[],
  isTimeUp = () => false,
): Direction {
  const runner = arena.runners[place]!;
  const choices = ways.filter(
    (way) => way === ways[0] || !arena.isContested(arena.ahead(runner, way), runner),
  );
  let best = { way: ways[0]!, worth: -Infinity };
  for (const way of choices) {
    if (choices.length === 1 || isTimeUp()) break;
    const worth = arena.trying(runner, arena.ahead(runner, way), () => {
      territory.flood();
      return arena.trails ? territory.sizes[place]! : feastWorth(arena, territory, place);
    });
    if (worth > best.worth) best = { way, worth };
  }
  return best.way;
}
