/** A puzzle's move: one step of the rules, and every step that then follows by itself, such as a fall. */
import type { Game, Turns } from '../../rules/game.ts';
import type { Direction } from '../../rules/grid.ts';
import { hooksOf } from '../../rules/modifiers.ts';
import { type RunRecord, emptyRecord, recordStep } from '../../rules/record.ts';
import type { Setup } from '../../rules/setup.ts';
import { isIntoNeck } from '../../rules/snake.ts';
import { startGame } from '../../rules/start.ts';
import { step } from '../../rules/step.ts';
import { directionOfLetter } from '../../setups/picture.ts';

/** Whether the next step is the rules' to choose. */
export function isForced(game: Game): boolean {
  if (game.end) return false;
  const { steer } = hooksOf(game);
  for (let index = 0; index < steer.length; index++) if (steer[index]!(game)) return true;
  return false;
}

/** Makes a move, whatever comes of it. The rules would take a move into the neck as straight on, so it has no steps. */
export function makeMove(game: Game, direction: Direction, record?: RunRecord): 'made' | 'refused' {
  if (game.end || isIntoNeck(game.snakes[0]!, direction)) return 'refused';
  let turns: Turns = [direction];
  do {
    if (record) recordStep(record, turns);
    step(game, turns);
    turns = [];
  } while (isForced(game));
  return game.end && game.end !== 'won' ? 'refused' : 'made';
}

/** The game and its record after these moves, or nothing if the rules refuse one. */
export function playMoves(setup: Setup, moves: string): { game: Game; record: RunRecord } | undefined {
  const [game, record] = [startGame(setup), emptyRecord(setup)];
  for (const letter of moves)
    if (makeMove(game, directionOfLetter(letter), record) === 'refused') return undefined;
  return { game, record };
}
