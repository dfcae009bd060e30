import { isFree, itemAt, removeItem } from '../../rules/board.ts';
import type { Game, Item, Move } from '../../rules/game.ts';
import { type Cell, DIRECTIONS, UP, distance } from '../../rules/grid.ts';
import { planSteered } from '../../rules/plan.ts';
import { emptySnake, headCell, isIntoNeck, pushHead } from '../../rules/snake.ts';
import { isSolidKind } from '../../rules/terrain.ts';
import { winIfLongEnough } from '../../rules/winning-length.ts';
import type { Modifier } from '../rule.ts';

/** A crate may be free to move and still never reach its mark. After this many steps for each cell, it is served afresh. */
const PATIENCE_A_CELL = 10;

/** Nothing ends the run: the snake crosses bodies and waits at anything solid, until it could fill the board. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  turnsBack: (game) =>
    game.setup.edition !== undefined &&
    DIRECTIONS.every((way) => isIntoNeck(game.snakes[0]!, way) || !allPass(planSteered(game, [way]))),
  collide(game, outcome, _move, moves) {
    // Twins wait together, so that they stay each other's mirror image.
    if (game.setup.edition !== undefined && !allPass(moves)) return 'wait';
    return outcome === 'pass' || outcome === 'self' || outcome === 'rival' ? 'pass' : 'wait';
  },
  afterMove(game, { cell, outcome }) {
    if (game.setup.edition === undefined || outcome !== 'wait' || !enclosureOf(game)) return;
    serveAfresh(game);
    // Between them, each twin's walls can enclose an area with no room for a food.
    const wall = itemAt(game, cell);
    if (wall && !enclosureOf(game)!.some((each) => isFree(game, each))) removeItem(game, wall);
  },
  afterStep(game) {
    const hungrySteps = game.steps - game.lastMealStep;
    if (game.setup.edition === undefined || hungrySteps % (PATIENCE_A_CELL * game.bodies.length) !== 0)
      return;
    if (hungrySteps > 0 && [...game.items.values()].some((item) => item.kind !== 'wall' && isSolidKind(item)))
      serveAfresh(game);
  },
  afterEating: winIfLongEnough,
};

const allPass = (moves: readonly Move[]) => moves.every(({ outcome }) => outcome === 'pass');
const leadsToMeal = (item?: Item) => item?.kind === 'food' || item?.kind === 'key' || item?.kind === 'crate';

/**
 * The cells that the first head can get to, if no way leads to a meal. It searches by moving heads with
 * no bodies under the real rules, the straightest way first.
 */
function enclosureOf(game: Game): Cell[] | undefined {
  const target = [...game.items.values()].find(leadsToMeal)?.cell ?? 0;
  // The bodies will move off, but stone can be crossed while they lie on it.
  const bodies = new Uint16Array(game.bodies.length);
  for (const { cell } of game.kinds.statue ?? []) bodies[cell] = game.bodies[cell]!;
  const stack = [game.snakes.map(headCell)];
  const seen = new Set<Cell>();
  const gap = ([first]: Move[]) => distance(game.setup, first!.cell, target);
  for (let heads = stack.pop(); heads; heads = stack.pop()) {
    const probe = { ...game, bodies, snakes: heads.map(bareHead) };
    const ways = DIRECTIONS.map((way) => planSteered(probe, [way])).filter(allPass);
    for (const moves of ways.toSorted((a, b) => gap(b) - gap(a))) {
      if (moves.some(({ item }) => leadsToMeal(item))) return undefined;
      if (!seen.has(moves[0]!.cell)) stack.push(moves.map(({ cell }) => cell));
      seen.add(moves[0]!.cell);
    }
  }
  return [...seen];
}

function bareHead(cell: Cell, seat: number) {
  const snake = emptySnake(seat, UP, 0);
  pushHead(snake, cell, UP);
  return snake;
}

/** Clears all but the walls. The step then serves every food again. */
function serveAfresh(game: Game): void {
  for (const item of Array.from(game.items.values())) if (item.kind !== 'wall') removeItem(game, item);
  game.servingsOwed = game.setup.foods;
}
