import { attempt } from '../../../shell/attempt.tsx';
import { Refusal } from '../../../shell/refusal.ts';
import { navigate } from '../../../shell/router.ts';
import { newId } from '../../../shell/saves/version.ts';
import { share } from '../../../shell/share-dialog.tsx';
import { cardWords } from '../../../shell/words/cards.ts';
import { editorWords as text } from '../../../shell/words/editor.ts';
import { isSameSetup } from '../../content/editing/draft-history.ts';
import { type Draft, LONGEST_DRAWN_SIDE, levelOf, titleOf } from '../../content/editing/draft.ts';
import { refuseUnplayable } from '../../content/editing/level-check.ts';
import type { Level } from '../../content/level.ts';
import { writeLevelCode } from '../../keeping/level-code.ts';
import { type LevelEntry, keepLevel, listLevels, markOpen } from '../../keeping/levels.ts';

export const EDITOR_LINK = '#/editor';
export const LIST_LINK = '#/editor/levels';
export const TEST_LINK = '#/editor/test/';

function codeOf(draft: Draft): Promise<string> {
  refuseUnplayable(draft.setup);
  return writeLevelCode(levelOf(draft));
}

export const testLevel = (draft: Draft) =>
  attempt(text.test, async () => navigate(TEST_LINK + (await codeOf(draft)), { fresh: true }));

export const shareLevel = (draft: Draft) =>
  attempt(cardWords.share, async () =>
    share({ hash: `#/level/${await codeOf(draft)}`, message: text.invitation(titleOf(draft)) }),
  );

export function editLevel(entry: LevelEntry): void {
  markOpen(entry);
  navigate(EDITOR_LINK);
}

export function editNewLevel(draft: Draft): void {
  keepLevel(newId(), draft);
  navigate(EDITOR_LINK);
}

/** A copy that has not been changed since is opened again. */
export const editCopy = (level: Level) =>
  attempt(text.keepCopy, async () => {
    const { width, height } = level.setup;
    if (Math.max(width, height) > LONGEST_DRAWN_SIDE)
      throw new Refusal(text.tooLargeToEdit(width, height, LONGEST_DRAWN_SIDE));
    const copy = (await listLevels()).find(
      ([, { draft }]) => titleOf(draft) === titleOf(level) && isSameSetup(draft.setup, level.setup),
    );
    if (copy) editLevel(copy);
    else editNewLevel(level);
  });
