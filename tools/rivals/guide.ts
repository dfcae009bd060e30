/** What a player who has understood a rival's habit is after. Lower is nearer to the win. */
import { type Rival, type RivalName, rivalIn } from '../../src/games/snake/modifiers/rival/habits/rival.ts';
import { holdsBodyOf, laneFrom } from '../../src/games/snake/modifiers/rival/habits/routes.ts';
import { itemAt, itemsOf } from '../../src/games/snake/rules/board.ts';
import { around } from '../../src/games/snake/rules/fairness.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, distance } from '../../src/games/snake/rules/grid.ts';
import { cellsOf, headCell, lengthOf, tailCell } from '../../src/games/snake/rules/snake.ts';
import { adjacent, isOpen } from '../../src/games/snake/rules/terrain.ts';

const FAR_CELLS = 25;
const FEAT = 100;

const cellsIn = (items: readonly { cell: Cell }[]) => items.map(({ cell }) => cell);
const fromPlayer = (game: Game, cells: readonly Cell[]) =>
  Math.min(FAR_CELLS, ...cells.map((cell) => distance(game.setup, cell, headCell(game.snakes[0]!))));
const isBusy = ({ mood }: Rival) => ['aiming', 'charging', 'hunting', 'breathing'].includes(mood);

function solidAhead(game: Game, rival: Rival, way: Direction) {
  const last = laneFrom(game, headCell(rival), way).at(-1) ?? headCell(rival);
  return itemAt(game, adjacent(game, last, way));
}

/** Where the rival would see the player, in the ways that are wanted. */
const inSight = (game: Game, rival: Rival, isWanted: (way: Direction) => unknown) =>
  DIRECTIONS.filter(isWanted).flatMap((way) => laneFrom(game, headCell(rival), way).slice(2));

/** The foods far enough from a hunter for the player's tail to be clear when it comes. */
function safeFoods(game: Game, rival: Rival): Cell[] {
  const perch = rival.marks.at(-1) ?? headCell(rival);
  return cellsIn(game.foods).filter((cell) => distance(game.setup, cell, perch) >= lengthOf(game.snakes[0]!));
}

const GUIDES: Record<RivalName, (game: Game, rival: Rival) => number> = {
  puddle(game, rival) {
    const foods = cellsIn(game.foods);
    const isMine = (cell: Cell) =>
      fromPlayer(game, [cell]) <= distance(game.setup, cell, headCell(rival)) + rival.stillSteps;
    return -FEAT * game.eaten + fromPlayer(game, foods.some(isMine) ? foods.filter(isMine) : foods);
  },
  tusk(game, rival) {
    const endsAtStalk = (way: Direction) => solidAhead(game, rival, way)?.kind === 'stalk';
    const isBaited = isBusy(rival) && endsAtStalk(rival.heading);
    const toGo = isBaited ? -FEAT / 2 : fromPlayer(game, inSight(game, rival, endsAtStalk));
    return toGo + 10 * game.eaten;
  },
  magpie(game, rival) {
    const baits = cellsIn(itemsOf(game, 'coin'));
    const lure = baits.find((cell) => cell === rival.marks[0]);
    const toGo = lure === undefined ? 2 * FAR_CELLS : distance(game.setup, lure, headCell(rival));
    return toGo + Math.max(3, fromPlayer(game, baits)) + 10 * rival.eaten;
  },
  // Each cell of a flight is a feat, so they are worth far less than the other rivals'.
  hush: (game, rival) =>
    (FEAT - 4) * rival.feats -
    4 * rival.marks.length +
    fromPlayer(game, safeFoods(game, rival)) / 2 +
    game.eaten,
  flurry(game, rival) {
    if (rival.mood === 'bolting') return 2 * FAR_CELLS + fromPlayer(game, [headCell(rival)]) / 2;
    const body = cellsOf(rival);
    const ring = [...new Set(body.flatMap((cell) => around(game, cell)))].filter(
      (cell) => isOpen(game, cell) && !body.includes(cell),
    );
    const short = ring.length - lengthOf(game.snakes[0]!);
    const gaps = ring.filter((cell) => !holdsBodyOf(game, 0, cell));
    return short > 0
      ? 2 * FAR_CELLS + 20 * short + fromPlayer(game, cellsIn(game.foods))
      : 3 * gaps.length + fromPlayer(game, gaps);
  },
  king(game, rival) {
    if (rival.mood === 'dazed') return fromPlayer(game, cellsIn(itemsOf(game, 'pearl'))) + 5 * game.eaten;
    const lures = rival.mood === 'asleep' ? safeFoods(game, rival) : inSight(game, rival, () => true);
    // The pearl will lie by his tail, or near the end of his run.
    const pearl = (rival.turn === undefined ? undefined : rival.marks.at(-1)) ?? tailCell(rival);
    const toGo = isBusy(rival)
      ? FAR_CELLS + fromPlayer(game, [pearl]) / 2
      : 2 * FAR_CELLS + fromPlayer(game, lures);
    return toGo + 5 * game.eaten;
  },
};

export function workLeft(game: Game): number {
  const rival = rivalIn(game);
  const inDanger = isBusy(rival) ? rival.marks.filter((cell) => holdsBodyOf(game, 0, cell)).length : 0;
  return GUIDES[game.setup.rival!.name](game, rival) + inDanger - FEAT * rival.feats;
}
