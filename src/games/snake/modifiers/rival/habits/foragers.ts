/** The rivals that race the player for food, and do no harm. */
import { addItem, itemAt, itemsOf, removeItem } from '../../../rules/board.ts';
import type { Game } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, columnOf, distance, rowOf } from '../../../rules/grid.ts';
import { cellsOf, headCell } from '../../../rules/snake.ts';
import { adjacent, isOpen } from '../../../rules/terrain.ts';
import { type Habit, keepStill } from './rival.ts';
import { flood, forage, holdsBodyOf, roam } from './routes.ts';

const NAP_STEPS = 8;
const STUCK_STEPS = 8;
const FROZEN_STEPS = 3;
const FRIGHT_CELLS = 3;
const MARGIN_CELLS = 2;
const LARGEST_PEN_CELLS = 30;

/** It naps after every meal. */
export const puddle: Habit = {
  think(game, rival, hasEaten) {
    if (hasEaten) keepStill(rival, 'asleep', NAP_STEPS);
    return rival.stillSteps > 0 ? undefined : forage(game, rival);
  },
};

/** It wants whichever food or coin is nearest to the player. A feat is a coin that it has taken, in a dead end. */
export const magpie: Habit = {
  start(game, spots) {
    for (const cell of spots) addItem(game, { kind: 'coin', cell });
  },
  // So to chase a food is to hand it over.
  suitsFood: ({ setup, snakes }, cell) =>
    distance(setup, cell, headCell(snakes[1]!)) < distance(setup, cell, headCell(snakes[0]!)),
  think(game, rival) {
    const loot = itemAt(game, headCell(rival));
    if (loot?.kind === 'coin') {
      removeItem(game, loot);
      rival.feats++;
      keepStill(rival, 'dazed', STUCK_STEPS);
    }
    if (rival.stillSteps > 0) return undefined;
    const away = (cell: Cell) => distance(game.setup, cell, headCell(game.snakes[0]!));
    rival.marks = [...itemsOf(game, 'coin'), ...game.foods]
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

const isInland = (place: number, side: number) => place >= MARGIN_CELLS && place < side - MARGIN_CELLS;

function isPenned(game: Game, head: Cell): boolean {
  const room = flood(game, head, (cell) => isOpen(game, cell) && !holdsBodyOf(game, 0, cell));
  for (let cells = 0; cells <= LARGEST_PEN_CELLS; cells++) if (room.next().done) return true;
  return false;
}

/** It freezes while the player's head is near. A feat is to shut it in, after which it bolts for its next food. */
export const flurry: Habit = {
  // It goes where the food is, and a ring across an open edge is hard to read.
  suitsFood: ({ setup }, cell) =>
    isInland(columnOf(setup, cell), setup.width) && isInland(rowOf(setup, cell), setup.height),
  think(game, rival, hasEaten) {
    const isBolting = rival.mood === 'bolting' && !hasEaten;
    if (isBolting || isPenned(game, headCell(rival))) {
      if (!isBolting) rival.feats++;
      const turn = forage(game, rival);
      keepStill(rival, 'bolting', 0);
      return turn;
    }
    const near = cellsNear(game, headCell(game.snakes[0]!), FRIGHT_CELLS);
    if (cellsOf(rival).some((cell) => near.has(cell))) keepStill(rival, 'frozen', FROZEN_STEPS);
    return rival.stillSteps > 0 ? undefined : forage(game, rival);
  },
};
