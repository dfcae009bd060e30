/** The Dragon King fights in a new way for each pearl, and drops one whenever he is worn out. */
import { addItem, isFree, itemAt, itemsOf, removeItem } from '../../../rules/board.ts';
import { openSides } from '../../../rules/fairness.ts';
import { speedUp } from '../../../rules/food.ts';
import type { Game } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, distance, turned } from '../../../rules/grid.ts';
import { headCell, lengthOf, tailCell } from '../../../rules/snake.ts';
import { adjacent, isOpen } from '../../../rules/terrain.ts';
import { charge, sightOfPlayer } from './charge.ts';
import { hunt } from './hunt.ts';
import { type Habit, type Rival, keepStill } from './rival.ts';
import { flood, forage, isInReach, laneFrom } from './routes.ts';

/** Beyond the player's length, so that a snake of any length has time to get clear. */
const INHALING_STEPS = 4;
const BREATHING_STEPS = 4;
const DAZED_STEPS = 18;
const RALLYING_STEPS = 5;
const PACE_PER_PEARL = 0.96;
const PEARL_ROLL_CELLS = 2;

function dropPearl(game: Game, king: Rival): undefined {
  const tail = tailCell(king);
  const cell = [...flood(game, tail, (each) => isOpen(game, each))].find(
    (each) =>
      isFree(game, each) &&
      distance(game.setup, each, tail) >= PEARL_ROLL_CELLS &&
      openSides(game, each).length === DIRECTIONS.length,
  );
  if (cell !== undefined) addItem(game, { kind: 'pearl', cell });
  return keepStill(king, 'dazed', DAZED_STEPS);
}

function wideLane(game: Game, head: Cell, way: Direction): Cell[] {
  const mouth = adjacent(game, head, way);
  const cheeks = isInReach(game, mouth)
    ? [-1, 1].map((side) => adjacent(game, mouth, turned(way, side)))
    : [];
  return [head, ...cheeks.filter((cell) => isInReach(game, cell))].flatMap((cell) =>
    laneFrom(game, cell, way),
  );
}

type Fight = (game: Game, king: Rival) => Direction | undefined;

const breathing =
  (flames: typeof laneFrom): Fight =>
  (game, king) => {
    if (king.stillSteps > 0) return undefined;
    if (king.mood === 'aiming') return keepStill(king, 'breathing', BREATHING_STEPS, king.marks);
    if (king.mood === 'breathing') return dropPearl(game, king);
    const way = sightOfPlayer(game, king);
    if (way === undefined) return forage(game, king);
    king.heading = way;
    return keepStill(
      king,
      'aiming',
      INHALING_STEPS + lengthOf(game.snakes[0]!),
      flames(game, headCell(king), way),
    );
  };

/** One for each pearl, in order. */
const FIGHTS: readonly Fight[] = [
  breathing(laneFrom),
  (game, king) => charge(game, king, () => dropPearl(game, king)),
  (game, king) => hunt(game, king, () => dropPearl(game, king)),
  breathing(wideLane),
  breathing((game, head) => DIRECTIONS.flatMap((way) => wideLane(game, head, way))),
];

/** A feat is a pearl that the player has taken. */
export const king: Habit = {
  think(game, rival) {
    const isTaken = itemAt(game, headCell(game.snakes[0]!))?.kind === 'pearl';
    if (rival.mood === 'dazed' && (isTaken || rival.stillSteps === 0)) {
      for (const pearl of itemsOf(game, 'pearl')) removeItem(game, pearl);
      if (isTaken) {
        rival.feats++;
        speedUp(game, PACE_PER_PEARL);
      }
      return keepStill(rival, 'roaming', RALLYING_STEPS);
    }
    return rival.mood === 'dazed' ? undefined : FIGHTS[rival.feats % FIGHTS.length]!(game, rival);
  },
};
