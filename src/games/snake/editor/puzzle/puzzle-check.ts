/** What is wrong with a puzzle, as far as can be told without a search. */
import * as v from 'valibot';
import { modifierWords } from '../../modifiers/words.ts';
import { crashOf } from '../../rules/crash.ts';
import type { Item } from '../../rules/game.ts';
import { MODIFIERS, loadModifiers } from '../../rules/modifiers.ts';
import { type Setup, cellsOfStart, isPuzzle } from '../../rules/setup.ts';
import { startGame } from '../../rules/start.ts';
import { setupSchema } from '../../storage/setup-schema.ts';
import type { Problem } from '../draft/level-check.ts';
import { type Ground, groundOf } from '../draft/level-ground.ts';
import { editorWords } from '../words.ts';
import { isMeal } from './pieces.ts';
import { PUZZLE_MODIFIERS } from './puzzle-edits.ts';

const text = editorWords.problems;

/** A puzzle is checked by starting a game of it. */
export const loadPuzzleRules = () => loadModifiers(PUZZLE_MODIFIERS);

/** A modifier that is only for puzzles, in a level, or the other way about. */
export function misfitProblems(setup: Setup): Problem[] {
  const kind = isPuzzle(setup) ? 'notForPuzzles' : 'onlyForPuzzles';
  const misfit = setup.mods.findLast((name) =>
    isPuzzle(setup) ? !MODIFIERS[name].places : MODIFIERS[name].needsPlacedItems,
  );
  return misfit ? [{ kind, reason: text[kind](modifierWords[misfit].name), cells: [] }] : [];
}

export function itemProblems(setup: Setup, { starts }: Ground): Problem[] {
  const items = setup.placed!;
  const [body = [], twin = []] = starts.map((start) => cellsOfStart(setup, start));
  const all = (kind: Item['kind']) => items.filter((item) => item.kind === kind);
  const servingsOf = (kind: Item['kind']) =>
    new Set(all(kind).map((item) => 'serving' in item && item.serving));
  const places = [
    ['startOnItem', items.filter(({ cell }) => body.includes(cell))],
    ['twinOnItem', items.filter(({ cell }) => twin.includes(cell))],
    ['noKey', all('chest').filter((chest) => isMeal(chest) && !servingsOf('key').has(chest.serving))],
    ['noCrate', servingsOf('goal').size > all('crate').length ? all('goal') : []],
  ] as const;
  const problems = places
    .filter(([, faulty]) => faulty.length > 0)
    .map(([kind, faulty]): Problem => ({ kind, reason: text[kind], cells: faulty.map(({ cell }) => cell) }));
  const canBeWon = items.some((item) => isMeal(item) || item.kind === 'exit');
  return canBeWon ? problems : [...problems, { kind: 'nothingToWin', reason: text.nothingToWin, cells: [] }];
}

/** With gravity, a game can end before its first move. Its modifiers must have been loaded. */
export function fallProblems(setup: Setup): Problem[] {
  if (!v.is(setupSchema, setup)) return [];
  const game = startGame(setup);
  if (!game.end) return [];
  const { snake, cause } = crashOf(game) ?? {};
  const kind = !snake
    ? 'fallsToWin'
    : snake.seat > 0
      ? 'twinFalls'
      : cause === 'thorns'
        ? 'fallsOnThorns'
        : 'fallsOff';
  const start = groundOf(setup).starts[snake?.seat ?? 0]!;
  return [{ kind, reason: text[kind], cells: [start.head] }];
}
