import type { Game } from './game.ts';

/**
 * A copy to play ahead on, many times quicker than `structuredClone`. It takes over the memory of `spare`,
 * an earlier copy on the same board, which must not be used again.
 */
export function copyGame(game: Game, spare?: Game): Game {
  const kinds: Record<string, unknown> = {};
  for (const [kind, items] of Object.entries(game.kinds)) kinds[kind] = new Set<unknown>(items);
  return {
    ...game,
    snakes: game.snakes.map(withOwnArrays),
    bodies: refill(game.bodies, spare?.bodies),
    owners: refill(game.owners, spare?.owners),
    hasItem: refill(game.hasItem, spare?.hasItem),
    items: new Map(game.items),
    kinds,
    foods: [...game.foods],
    notes: withOwnArrays(game.notes),
    events: [],
  };
}

function refill<Cells extends Uint8Array | Uint16Array>(cells: Cells, spare?: Cells): Cells {
  spare?.set(cells);
  return spare ?? (cells.slice() as Cells);
}

/** Modifiers add fields to snakes and notes: numbers, or arrays of numbers. */
function withOwnArrays<Fields extends object>(fields: Fields): Fields {
  const copy = { ...fields } as Record<string, unknown>;
  for (const name in copy) if (typeof copy[name] === 'object') copy[name] = (copy[name] as number[]).slice();
  return copy as Fields;
}
