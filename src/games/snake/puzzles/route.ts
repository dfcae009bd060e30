import { isDate, localDate } from '../../../platform/dates.ts';
import { tidyCode } from '../../../shell/links/code.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import type { Route, Visit } from '../../../shell/screen.ts';
import { loadModifiers } from '../rules/modifiers.ts';
import { directionOfTurn } from '../rules/record.ts';
import { MOVE_LETTERS } from '../setups/picture.ts';
import { readRunCode } from '../storage/run-code.ts';
import { puzzleNamed } from './named.ts';
import { openPuzzle } from './play/open-puzzle.ts';
import type { Puzzle } from './puzzle.ts';
import { playMoves } from './solver/move.ts';
import { provePar } from './solver/prove-par.ts';
import { kind } from './storage/saves.ts';
import { puzzleWords } from './words.ts';

export const route: Route = async (visit) => {
  const code = /^from\/(.*)/s.exec(visit.rest)?.[1];
  if (code !== undefined) return openPuzzle(await takenOver(code, visit), visit);

  const today = localDate();
  // Chat apps add tracking parameters.
  const name = visit.rest.split(/[&/]/)[0]!.toLowerCase();
  if (name === '' || name.includes('=')) return { redirect: '#/puzzles' };
  if (name === 'today' || name === 'daily') return { redirect: `#/puzzle/${today}` };
  const puzzle = await puzzleNamed(name);
  // A clock that goes back over midnight must not strand a saved game.
  if (isDate(name) && name > today && (visit.fresh || !(await findSave(kind, puzzle.link))))
    throw new Refusal(puzzleWords.badLink.future(name, today));
  return openPuzzle(puzzle, visit);
};

/** The puzzle of a replay, from where its record stops. */
async function takenOver(code: string, { left }: Visit): Promise<Puzzle> {
  const { setup, turns } = (await readRunCode(code)).record;
  const par = await provePar(setup, left);
  const moves = turns.map((turn) => MOVE_LETTERS[directionOfTurn(turn)]).join('');
  await loadModifiers(setup.mods);
  return {
    link: `#/puzzle/from/${tidyCode(code)}`,
    title: puzzleWords.practice,
    setup,
    par,
    // A record may stop in the middle of its last move, such as a fall into the exit.
    opening: playMoves(setup, moves)?.game.end === null ? moves : moves.slice(0, -1),
    explainsRules: true,
    next: () => ({ label: puzzleWords.title, link: '#/puzzles' }),
  };
}
