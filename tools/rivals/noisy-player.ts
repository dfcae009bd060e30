/**
 * A stand-in for a player who knows the habit. It looks under three seconds ahead, cannot foresee food, thinks
 * again only every few steps, wanders off now and then, and makes some of its turns late.
 */
import { copyGame } from '../../src/games/snake/rules/copy.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS, turned } from '../../src/games/snake/rules/grid.ts';
import { randomStream } from '../../src/games/snake/rules/random.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { MOVE_LETTERS, directionOfLetter } from '../../src/games/snake/setups/picture.ts';
import { safeWays } from '../journey/position.ts';
import { RESTED, canSteer, steer } from '../journey/thumbs.ts';
import { bestLine } from './search.ts';

const LINES_IN_MIND = 8;
const FORESIGHT_STEPS = 12;
const STEPS_PER_THOUGHT = 3;
const LATE_PERCENT = 15;
const STRAY_PERCENT = 4;
const MOST_STEPS = 600;

export function playNoisily(setup: Setup, seed: number): { game: Game; moves: string } {
  const game = startGame(setup);
  const draw = randomStream(seed, 'noise', 0);
  let [thumb, moves, planned] = [RESTED, '', ''];
  while (!game.end && game.steps < MOST_STEPS) {
    const imagined = { ...copyGame(game), setup: { ...setup, seed: setup.seed + 1 + seed } };
    planned ||= bestLine(imagined, thumb, LINES_IN_MIND, FORESIGHT_STEPS).moves.slice(0, STEPS_PER_THOUGHT);
    const { heading } = game.snakes[0]!;
    const meant = planned ? directionOfLetter(planned[0]!) : heading;
    const slip =
      draw(100) < STRAY_PERCENT ? turned(heading, draw(4)) : draw(100) < LATE_PERCENT ? heading : meant;
    // The moment of grace saves it from a crash that one quick turn can avoid.
    const [way = meant] = safeWays(game, [
      ...(canSteer(game, thumb, slip) ? [slip] : []),
      meant,
      ...DIRECTIONS,
    ]);
    planned = way === meant ? planned.slice(1) : '';
    thumb = steer(game, thumb, way);
    moves += MOVE_LETTERS[way];
  }
  return { game, moves };
}
