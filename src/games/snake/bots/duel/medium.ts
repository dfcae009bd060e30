import type { Direction } from '../../rules/grid.ts';
import type { Arena } from './arena.ts';
import { feastWorth } from './feast-evaluation.ts';
import { Territory } from './territory.ts';

/** Takes the most territory one step ahead. `ways` come hugging the walls first, which settles a tie. */
export function mediumMove(arena: Arena, ways: readonly Direction[], isTimeUp: () => boolean): Direction {
  const { me } = arena;
  const territory = new Territory(arena);
  let best = { way: ways[0]!, worth: -Infinity };
  for (const way of ways) {
    const spot = arena.ahead(me, way);
    if (way !== ways[0] && arena.isContested(spot)) continue;
    if (isTimeUp()) break;
    const worth = arena.trying(me, spot, () => {
      territory.flood();
      return arena.trails ? territory.sizes[0]! : feastWorth(arena, territory, 0);
    });
    if (worth > best.worth) best = { way, worth };
  }
  return best.way;
}
