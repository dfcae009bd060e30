/** The rivals that race the player for food, and do no harm. */
import { addItem } from '../../../rules/board.ts';
import type { Game } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, distance } from '../../../rules/grid.ts';
import { cellsOf, headCell } from '../../../rules/snake.ts';
import { adjacent, isOpen } from '../../../rules/terrain.ts';
import { type Habit, keepStill } from './rival.ts';
import { flood, forage, holdsBodyOf, roam } from './routes.ts';

declare module '../../../rules/game.ts' {
  interface FoodFields {
    /** It lies in a dead end. */
    readonly isBait?: true;
  }
}

const NAP_STEPS = 6;
const STUCK_STEPS = 8;
const FROZEN_STEPS = 3;
const FRIGHT_CELLS = 3;
const LARGEST_PEN_CELLS = 40;

/** It naps after every meal. */
export const puddle: Habit = {
  think(game, rival, meal) {
    if (meal) keepStill(rival, 'asleep', NAP_STEPS);
    return rival.stillSteps > 0 ? undefined : forage(game, rival);
  },
};

/** It wants whichever food is nearest to the player. A feat is a bait that it has taken, in a dead end. */
export const magpie: Habit = {
  start(game, spots) {
    for (const cell of spots) addItem(game, { kind: 'food', cell, serving: game.servings++, isBait: true });
  },
  think(game, rival, meal) {
    if (meal?.isBait) {
      rival.feats++;
      keepStill(rival, 'dazed', STUCK_STEPS);
    }
    if (rival.stillSteps > 0) return undefined;
    const away = (cell: Cell) => distance(game.setup, cell, headCell(game.snakes[0]!));
    rival.marks = game.foods
      .map(({ cell }) => cell)
      .toSorted((a, b) => away(a) - away(b))
      .slice(0, 1);
    return roam(game, rival, (cell) => cell === rival.marks[0]);
  },
};

function cellsNear(game: Game, from: Cell, steps: number): Set<Cell> {
  const near = new Set([from]);
  for (let step = 0; step < steps; step++)
    for (const cell of Array.from(near)) for (const way of DIRECTIONS) near.add(adjacent(game, cell, way));
  return near;
}

/** It freezes while the player's head is near. The one feat is to shut it in. */
export const flurry: Habit = {
  think(game, rival) {
    const room = flood(game, headCell(rival), (cell) => isOpen(game, cell) && !holdsBodyOf(game, 0, cell));
    if (room.size <= LARGEST_PEN_CELLS) rival.feats++;
    const near = cellsNear(game, headCell(game.snakes[0]!), FRIGHT_CELLS);
    if (cellsOf(rival).some((cell) => near.has(cell))) keepStill(rival, 'frozen', FROZEN_STEPS);
    return rival.stillSteps > 0 ? undefined : forage(game, rival);
  },
};
