import type { Game } from '../../rules/game.ts';
import type { Direction } from '../../rules/grid.ts';
import type { Setup } from '../../rules/setup.ts';
import { MOVE_LETTERS } from '../../setups/picture.ts';
import { makeMove, playMoves } from '../solver/move.ts';

const RESTART = '|';

/** All that a player has done in a puzzle. Nothing changes it, or its game: each action gives a new one. */
export interface Attempt {
  /** A letter for each move, and a mark for each Restart. */
  readonly log: string;
  /** How much of the log stands. The rest has been undone. */
  readonly cursor: number;
  /** Those since the last Restart that stands. */
  readonly moves: string;
  readonly game: Game;
}

export function attemptAt(setup: Setup, log = '', cursor = log.length): Attempt {
  const done = log.slice(0, cursor);
  const moves = done.slice(done.lastIndexOf(RESTART) + 1);
  return { log, cursor, moves, game: playMoves(setup, moves)!.game };
}

/** Whether the rules take every move of a log from outside, undone or not. */
export const isPlayable = (setup: Setup, log: string) =>
  /^[urdl|]*$/.test(log) && log.split(RESTART).every((moves) => playMoves(setup, moves));

/** Gives nothing if the rules refuse the move. */
export function moved({ log, cursor, moves, game }: Attempt, direction: Direction): Attempt | undefined {
  const [next, letter] = [structuredClone(game), MOVE_LETTERS[direction]!];
  if (makeMove(next, direction) === 'refused') return undefined;
  return { log: log.slice(0, cursor) + letter, cursor: cursor + 1, moves: moves + letter, game: next };
}

export const canUndo = ({ cursor }: Attempt) => cursor > 0;
export const canRedo = ({ log, cursor }: Attempt) => cursor < log.length;
export const canRestart = ({ moves }: Attempt) => moves !== '';

export const undone = ({ game, log, cursor }: Attempt) => attemptAt(game.setup, log, cursor - 1);
export const redone = ({ game, log, cursor }: Attempt) => attemptAt(game.setup, log, cursor + 1);
export const restarted = ({ game, log, cursor }: Attempt) =>
  attemptAt(game.setup, log.slice(0, cursor) + RESTART);
