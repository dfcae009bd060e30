import { write } from '../../../../platform/database.ts';
import { StorageError } from '../../../../platform/storage.ts';
import { alteredCode } from '../../../../shell/links/code.ts';
import { findSave } from '../../../../shell/saves/finding.ts';
import { setSaveAside } from '../../../../shell/saves/saved-games.ts';
import { saveWords } from '../../../../shell/saves/words.ts';
import type { Screen, Visit } from '../../../../shell/screen.ts';
import { notify } from '../../../../shell/ui/notices.ts';
import { load } from '../../play/load.ts';
import { loadModifiers } from '../../rules/modifiers.ts';
import { SCENES } from '../packs/scenes.ts';
import type { Puzzle } from '../puzzle.ts';
import { attemptOfSave } from '../storage/saved-log.ts';
import { kind } from '../storage/saves.ts';
import { attemptAt, isPlayable } from './attempt.ts';
import type { Opening } from './progress.ts';
import { PuzzleSession } from './puzzle-session.ts';

/** Resumes the puzzle's unfinished game, or begins one. */
export async function openPuzzle(wanted: Puzzle, { fresh }: Visit): Promise<{ screen: () => Screen }> {
  const resumed = fresh ? undefined : await resume(wanted.link);
  // A saved game goes on as it was drawn, even if the puzzle has been redrawn since.
  const { setup, par } = resumed?.save?.state ?? wanted;
  const loaded = await load(setup, {}, wanted.scene && SCENES[wanted.scene]);
  const { opening = '' } = wanted;
  if (!isPlayable(setup, opening)) throw alteredCode();
  const first = resumed ?? { attempt: attemptAt(setup, opening) };
  return { screen: () => new PuzzleSession({ ...wanted, setup, par }, loaded, first) };
}

/** A save that no longer plays through is set aside. */
async function resume(link: string): Promise<Opening | undefined> {
  const save = await findSave(kind, link).catch((error: unknown) => {
    if (!(error instanceof StorageError)) throw error;
    notify(saveWords.unread);
  });
  if (!save) return undefined;
  await loadModifiers(save.state.setup.mods);
  const attempt = attemptOfSave(save);
  if (!attempt) await write((store) => setSaveAside(store, save));
  return attempt && { attempt, save };
}
