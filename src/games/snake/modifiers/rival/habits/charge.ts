/** Tusk's habit, which the Dragon King has too. */
import { addItem, itemAt, removeItem } from '../../../rules/board.ts';
import type { Game, Item } from '../../../rules/game.ts';
import { DIRECTIONS, type Direction } from '../../../rules/grid.ts';
import { headCell } from '../../../rules/snake.ts';
import { adjacent } from '../../../rules/terrain.ts';
import { type Habit, type Rival, keepStill } from './rival.ts';
import { forage, laneFrom } from './routes.ts';

const AIMING_STEPS = 4;
const DAZED_STEPS = 6;
/** From any closer, the player could not get clear. */
const NEAREST_SEEN_CELLS = 3;

/** The way in which the rival sees the player's head, if it does. */
export const sightOfPlayer = (game: Game, rival: Rival) =>
  DIRECTIONS.find(
    (way) =>
      laneFrom(game, headCell(rival), way).indexOf(headCell(game.snakes[0]!)) + 1 >= NEAREST_SEEN_CELLS,
  );

/** It ambles, sees the player, takes aim, and runs on until something stops it. `onHit` is told of a solid. */
export function charge(game: Game, rival: Rival, onHit: (solid: Item) => void): Direction | undefined {
  if (rival.stillSteps > 0) return undefined;
  if (rival.mood === 'aiming' || rival.mood === 'charging') {
    if (rival.marks[0] === headCell(rival)) rival.marks.shift();
    rival.mood = 'charging';
    if (rival.marks.length > 0) return rival.heading;
    const solid = itemAt(game, adjacent(game, headCell(rival), rival.heading));
    keepStill(rival, 'roaming', 1);
    if (solid) onHit(solid);
    return undefined;
  }
  const way = sightOfPlayer(game, rival);
  if (way === undefined) return game.steps % 2 === 0 ? forage(game, rival) : undefined;
  rival.heading = way;
  return keepStill(rival, 'aiming', AIMING_STEPS, laneFrom(game, headCell(rival), way));
}

/** A feat is a stalk that it has been led to break. */
export const tusk: Habit = {
  start(game, spots) {
    for (const cell of spots) addItem(game, { kind: 'stalk', cell });
  },
  think: (game, rival) =>
    charge(game, rival, (solid) => {
      if (solid.kind !== 'stalk') return;
      removeItem(game, solid);
      rival.feats++;
      keepStill(rival, 'dazed', DAZED_STEPS);
    }),
};
