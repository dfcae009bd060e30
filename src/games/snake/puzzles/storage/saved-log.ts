/** A saved puzzle's moves. */
import { base64ToString, stringToBase64 } from 'uint8array-extras';
import type { Work } from '../../../../platform/slices.ts';
import type { Save } from '../../../../shell/saves/saved-games.ts';
import { loadModifiers } from '../../rules/modifiers.ts';
import { PUZZLE_SIDE } from '../limits.ts';
import { type Attempt, attemptAt, isPlayable } from '../play/attempt.ts';
import type { SavedPuzzle } from './saves.ts';

/** Of a thousand letters each, so that a save rewrites only the last. */
export const pagesOfLog = (log: string) =>
  (log.match(/.{1,1000}/g) ?? []).map((page) => stringToBase64(page));

/** Gives nothing unless the rules agree with it. Its modifiers must have been loaded. */
export function attemptOfSave({
  state: { setup, cursor, moves },
  pages,
}: Save<SavedPuzzle>): Attempt | undefined {
  const log = pages.map(base64ToString).join('');
  // The solver, which gives its hints, is made for no larger board.
  if (Math.max(setup.width, setup.height) > PUZZLE_SIDE.max) return undefined;
  if (!setup.placed || cursor > log.length || !isPlayable(setup, log)) return undefined;
  const attempt = attemptAt(setup, log, cursor);
  return attempt.moves.length === moves && !attempt.game.end ? attempt : undefined;
}

export async function verifySave(save: Save<SavedPuzzle>): Promise<Work<boolean>> {
  await loadModifiers(save.state.setup.mods);
  return (function* () {
    yield 0;
    return !!attemptOfSave(save);
  })();
}
