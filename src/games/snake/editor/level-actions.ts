import { Refusal } from '../../../shell/refusal.ts';
import { navigate } from '../../../shell/router.ts';
import { newId } from '../../../shell/saves/version.ts';
import { attempt } from '../../../shell/ui/attempt.tsx';
import { share } from '../../../shell/ui/share-dialog.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { isPuzzle } from '../rules/setup.ts';
import { type Draft, LONGEST_DRAWN_SIDE, levelOf, titleOf } from './draft/draft.ts';
import { refuseUnplayable } from './draft/level-check.ts';
import { freeName } from './draft/level-name.ts';
import { editLink, levelLink, testLink } from './links.ts';
import { parOf } from './puzzle/search.ts';
import { puzzleEditorWords } from './puzzle/words.ts';
import { writeLevelCode } from './storage/level-code.ts';
import { changedTo, endPuzzleTests, listLevels, saveLevel } from './storage/levels.ts';
import type { LevelEntry } from './storage/merge-level.ts';
import { editorWords as text } from './words.ts';

async function codeOf(draft: Draft): Promise<string> {
  refuseUnplayable(draft.setup);
  if (isPuzzle(draft.setup)) await parOf(draft.setup);
  return writeLevelCode(levelOf(draft));
}

export const testLevel = ([id, { draft }]: LevelEntry) =>
  attempt(text.test, async () => {
    const code = await codeOf(draft);
    if (isPuzzle(draft.setup)) await endPuzzleTests(id);
    navigate(testLink(code, id), { fresh: true });
  });

export const shareLevel = (draft: Draft) =>
  attempt(uiWords.share, async () =>
    share({
      hash: levelLink(await codeOf(draft)),
      message: (isPuzzle(draft.setup) ? puzzleEditorWords : text).invitation(titleOf(draft)),
    }),
  );

export function editNewLevel(draft: Draft): void {
  const id = newId();
  void saveLevel([id, changedTo(draft, newId())]);
  navigate(editLink(id));
}

/** A copy is always a level of its own, under a name that no other has. */
export const editCopy = (draft: Draft) =>
  attempt(text.editCopy, async () => {
    const { width, height } = draft.setup;
    if (Math.max(width, height) > LONGEST_DRAWN_SIDE)
      throw new Refusal(text.tooLargeToEdit(width, height, LONGEST_DRAWN_SIDE));
    const titles = (await listLevels()).map(([, stored]) => titleOf(stored.draft));
    editNewLevel({ ...draft, name: freeName(titleOf(draft), titles) });
  });
