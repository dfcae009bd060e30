/** What the searches ask of a game. */
import { copyGame } from '../../src/games/snake/rules/copy.ts';
import type { Game, Item } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS, type Direction } from '../../src/games/snake/rules/grid.ts';
import { plan } from '../../src/games/snake/rules/plan.ts';
import { cellsOf, headCell } from '../../src/games/snake/rules/snake.ts';

/** The ways that the player's snake can go without crashing. None leads into poison, whose stagger nobody could plan. */
export const safeWays = (game: Game, order: readonly Direction[] = DIRECTIONS) =>
  order.filter((way) => {
    const { heading, outcome, item } = plan(game, [way])[0]!;
    return heading === way && outcome === 'pass' && item?.kind !== 'poison';
  });

export const isLost = ({ end }: Game) => end !== null && end !== 'won';

export const itemsBesideWalls = ({ kinds }: Game): Item[] =>
  Object.entries(kinds).flatMap(([kind, items]) => (kind === 'wall' ? [] : [...items]));

export const itemsKey = (game: Game) =>
  itemsBesideWalls(game)
    .toSorted((a, b) => a.cell - b.cell)
    .map((item) => Object.values(item).join())
    .join(';');

/** With `itemsKey`, equal for games that go on alike. Odd and even steps differ, since some foods move on every second. */
export const snakesKey = ({ snakes, steps, eaten }: Game) =>
  snakes
    .map((snake) => String.fromCharCode(steps % 2, eaten, ...cellsOf(snake), ...(snake.layers ?? [])))
    .join();

/** It falls with each meal, key and delivery. */
export const choresLeft = ({ kinds, eaten }: Game) =>
  (kinds.key?.size ?? 0) + (kinds.goal?.size ?? 0) - eaten;

/** Where a step would take the head, and where the crates are: enough to find a way by. */
export function placeAfter(game: Game, way: Direction): number {
  const cells = game.bodies.length;
  let place = headCell(game.snakes[0]!) * DIRECTIONS.length + way;
  for (const { cell } of game.kinds.crate ?? []) place = place * cells + cell;
  return place;
}

/** With only these, a step that meets no item changes none, and nothing of a snake but its ring. */
const QUIET = new Set(
  'course wrap mirror tally portal flip rush statue keys crates shield dark bridges'.split(' '),
);

/**
 * A game to take this step on. Copying is most of a search's work, so it shares the items where it can,
 * and is the game itself if that `isSpare`.
 */
export function copyForStep(game: Game, way: Direction, isSpare = false): Game {
  const { placed, mods } = game.setup;
  const isQuiet = placed && mods.every((name) => QUIET.has(name));
  if (isQuiet ? plan(game, [way]).some(({ item }) => item) : !isSpare) return copyGame(game);
  if (isSpare) return game;
  const snakes = game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice() }));
  return { ...game, snakes, bodies: game.bodies.slice(), events: [] };
}
