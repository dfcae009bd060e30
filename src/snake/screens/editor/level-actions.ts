import { attempt } from '../../../shell/attempt.tsx';
import { Refusal } from '../../../shell/refusal.ts';
import { navigate } from '../../../shell/router.ts';
import { newId } from '../../../shell/saves/version.ts';
import { share } from '../../../shell/share-dialog.tsx';
import { cardWords } from '../../../shell/words/cards.ts';
import { editorWords as text } from '../../../shell/words/editor.ts';
import { type Draft, LONGEST_DRAWN_SIDE, levelOf, titleOf } from '../../content/editing/draft.ts';
import { refuseUnplayable } from '../../content/editing/level-check.ts';
import { editLink, testLink } from '../../content/editing/level-links.ts';
import { freeName } from '../../content/editing/level-name.ts';
import { writeLevelCode } from '../../keeping/level-code.ts';
import type { LevelEntry } from '../../keeping/level-filing.ts';
import { changedTo, keepLevel, listLevels } from '../../keeping/levels.ts';

function codeOf(draft: Draft): Promise<string> {
  refuseUnplayable(draft.setup);
  return writeLevelCode(levelOf(draft));
}

export const testLevel = ([id, { draft }]: LevelEntry) =>
  attempt(text.test, async () => navigate(testLink(await codeOf(draft), id), { fresh: true }));

export const shareLevel = (draft: Draft) =>
  attempt(cardWords.share, async () =>
    share({ hash: `#/level/${await codeOf(draft)}`, message: text.invitation(titleOf(draft)) }),
  );

export const editLevel = (id: string) => navigate(editLink(id));

export function editNewLevel(draft: Draft): void {
  const id = newId();
  void keepLevel([id, changedTo(draft, newId())]);
  editLevel(id);
}

/** A copy is always a level of its own, under a name that no other has. */
export const editCopy = (draft: Draft) =>
  attempt(text.keepCopy, async () => {
    const { width, height } = draft.setup;
    if (Math.max(width, height) > LONGEST_DRAWN_SIDE)
      throw new Refusal(text.tooLargeToEdit(width, height, LONGEST_DRAWN_SIDE));
    const titles = (await listLevels()).map(([, kept]) => titleOf(kept.draft));
    editNewLevel({ ...draft, name: freeName(titleOf(draft), titles) });
  });
