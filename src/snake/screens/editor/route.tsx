import { randomSeed } from '../../../platform/seed.ts';
import { tidyCode } from '../../../shell/code.ts';
import { newId } from '../../../shell/saves/version.ts';
import type { Route } from '../../../shell/screen.ts';
import { editorWords } from '../../../shell/words/editor.ts';
import { blankDraft } from '../../content/editing/draft.ts';
import { readLevelCode } from '../../keeping/level-code.ts';
import { keepTestWin, listLevels, readOpenLevel } from '../../keeping/levels.ts';
import { levelMatch } from '../level-match.tsx';
import type { Match } from '../play/match.ts';
import { openMatch } from '../play/play-routes.ts';
import './editor.css';
import { Desk } from './desk.ts';
import { EditorPage } from './editor-page.tsx';
import { EDITOR_LINK, TEST_LINK } from './level-actions.ts';
import { LevelsPage } from './levels-page.tsx';

/** It outlives its page, so that undo still works after a test play. */
let desk: Desk | undefined;

export const route: Route = async (visit) => {
  const [, part, code = ''] = /^(\w*)\/?(.*)$/s.exec(visit.rest)!;
  if (part === 'levels') return { page: <LevelsPage first={await listLevels()} /> };
  if (part === 'test') return openMatch(await testMatch(code), visit);
  desk = await openDesk();
  return { page: <EditorPage key={desk.id} desk={desk} /> };
};

async function openDesk(): Promise<Desk> {
  const open = await readOpenLevel();
  if (!open) return new Desk(newId(), blankDraft(randomSeed()));
  const [id, kept] = open;
  if (desk?.id !== id) return new Desk(id, kept.draft, kept);
  desk.catchUp(kept);
  return desk;
}

async function testMatch(code: string): Promise<Match> {
  return {
    ...levelMatch(await readLevelCode(code), TEST_LINK + tidyCode(code)),
    onward: () => ({ label: editorWords.edit, link: EDITOR_LINK }),
    async keep(store, _run, { end, setup, steps }) {
      if (end === 'won') await keepTestWin(store, setup, steps);
    },
  };
}
