import { Refusal } from '../../../../shell/refusal.ts';
import { explainClash } from '../../modifiers/words.ts';
import { type Cell, OUTSIDE } from '../../rules/grid.ts';
import { clashIn } from '../../rules/modifiers.ts';
import { type Setup, type Start, cellsOfStart, isPuzzle } from '../../rules/setup.ts';
import { fallProblems, itemProblems, misfitProblems } from '../puzzle/puzzle-check.ts';
import { puzzleEditorWords } from '../puzzle/words.ts';
import { editorWords } from '../words.ts';
import { type Ground, UNREACHED, groundOf, openCellsOf, stepsFrom } from './level-ground.ts';

const text = editorWords.problems;

export interface Problem {
  readonly kind: keyof typeof text;
  readonly reason: string;
  /** Where it is, if it has a place on the board. */
  readonly cells: readonly Cell[];
}

/** Every reason why a level cannot be played. For a puzzle, call `loadPuzzleRules` first. */
export function problemsOf(setup: Setup): Problem[] {
  const ground = groundOf(setup);
  const problems = [...misfitProblems(setup), ...clashProblems(setup), ...startProblems(setup, ground)];
  if (isPuzzle(setup)) {
    problems.push(...itemProblems(setup, ground));
    return problems.length > 0 ? problems : fallProblems(setup);
  }
  const open = openCellsOf(ground);
  return [...problems, ...sealProblems(ground, open), ...goalProblems(setup, ground, open.length)];
}

export function refuseUnplayable(setup: Setup): void {
  const [problem] = problemsOf(setup);
  if (problem)
    throw new Refusal((isPuzzle(setup) ? puzzleEditorWords : editorWords).unplayable(problem.reason));
}

function clashProblems({ mods }: Setup): Problem[] {
  const clash = clashIn(mods);
  return clash ? [{ kind: 'clash', reason: text.clash(...explainClash(clash)), cells: [] }] : [];
}

function startProblems(setup: Setup, ground: Ground): Problem[] {
  const cellAhead = ({ head, heading }: Start) => [ground.beside(head, heading)];
  const [body = [], twin = []] = ground.starts.map((start) => cellsOfStart(setup, start));
  // In a puzzle the snake waits for a move, so it may face anything.
  const [ahead = [], twinAhead = []] = isPuzzle(setup) ? [] : ground.starts.map(cellAhead);
  const isWall = (cell: Cell) => ground.isWall[cell] === 1;
  const isTwin = (cell: Cell) => twin.includes(cell);
  const places = [
    ['startOnWall', body.filter(isWall)],
    ['twinOnPlayer', body.filter(isTwin)],
    ['twinOnWall', twin.filter(isWall)],
    ['facesEdge', ahead.includes(OUTSIDE) ? body.slice(-1) : []],
    ['facesWall', ahead.filter(isWall)],
    ['facesTwin', ahead.filter(isTwin)],
    ['twinFacesWall', twinAhead.filter(isWall)],
  ] as const;
  return places
    .filter(([, cells]) => cells.length > 0)
    .map(([kind, cells]) => ({ kind, reason: text[kind], cells }));
}

/** Food can land on any open cell, so a snake must be able to reach them all. */
function sealProblems(ground: Ground, open: readonly Cell[]): Problem[] {
  const heads = ground.starts.map(({ head }) => head);
  const steps = stepsFrom(ground, heads);
  const cells = open.filter((cell) => steps[cell] === UNREACHED);
  return cells.length > 0 ? [{ kind: 'sealed', reason: text.sealed(cells.length), cells }] : [];
}

/** Each food adds a cell to every snake. */
function goalProblems({ goal }: Setup, { starts }: Ground, openCells: number): Problem[] {
  if (goal === 0) return [{ kind: 'noGoal', reason: text.noGoal, cells: [] }];
  const most = Math.max(0, Math.floor(openCells / starts.length) - starts[0]!.length);
  return goal > most ? [{ kind: 'goalTooLarge', reason: text.goalTooLarge(goal, most), cells: [] }] : [];
}
