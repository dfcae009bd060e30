import { randomSeed } from '../../../platform/seed.ts';
import { tidyCode } from '../../../shell/links/code.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import { newId } from '../../../shell/saves/version.ts';
import type { Route, Visit } from '../../../shell/screen.ts';
import type { Match } from '../play/match.ts';
import { openMatch } from '../play/routes.ts';
import { isPuzzle } from '../rules/setup.ts';
import type { Level } from '../setups/level.ts';
import { historyOf, isSameSetup } from './draft/draft-history.ts';
import { blankDraft, titleOf } from './draft/draft.ts';
import { EditorPage } from './editor-page.tsx';
import { EditorState } from './editor-state.ts';
import './editor.css';
import { LevelsPage } from './levels-page.tsx';
import { editLink, testLink, testedIdIn } from './links.ts';
import { loadPuzzleRules } from './puzzle/puzzle-check.ts';
import './puzzle/puzzle-editor.css';
import { madeMatch, sharedMatch } from './shared-match.tsx';
import { readLevelCode } from './storage/level-code.ts';
import { countUnreadableLevels, listLevels, markOpen, readLevel, saveTestWin } from './storage/levels.ts';
import { editorWords } from './words.ts';

/** The editor's state outlives its page, so that the tools are as they were after a test. */
let editor: EditorState | undefined;

export const route: Route = async (visit) => {
  const [, part, rest = ''] = /^(\w*)\/?(.*)$/s.exec(visit.rest)!;
  if (part === 'test') return openTest(rest, visit);
  await loadPuzzleRules();
  if (part === 'levels') {
    const first = await listLevels();
    if (first.length > 0) protectStorage();
    return { page: <LevelsPage first={first} unreadable={await countUnreadableLevels()} /> };
  }
  editor = await openEditor(part === 'level' ? rest.split('&')[0] : undefined);
  return { page: <EditorPage key={editor} editor={editor} /> };
};

async function openEditor(id?: string): Promise<EditorState> {
  const level = await readLevel(id);
  if (!level && id !== undefined) throw new Refusal(editorWords.notHere);
  if (!level) return new EditorState({ id: newId(), history: historyOf(blankDraft(randomSeed())) });
  protectStorage();
  markOpen([level.id, level.stored]);
  return editor?.catchUp(level) ? editor : new EditorState(level);
}

async function openTest(rest: string, visit: Visit): ReturnType<Route> {
  const [level, namedId] = [await readLevelCode(rest), testedIdIn(rest)];
  const code = tidyCode(rest);
  const link = testLink(code, namedId);
  const id = await findTested(level, namedId);
  if (isPuzzle(level.setup))
    return (await import('./puzzle/open-drawn.tsx')).openDrawn(level, { code, link, id }, visit);
  return openMatch(
    id === undefined ? sharedMatch(level, code, link) : testMatch(level, code, link, id),
    visit,
  );
}

function testMatch(level: Level, code: string, link: string, id: string): Match {
  return {
    ...madeMatch(level, code, link),
    nextLink: () => ({ label: editorWords.edit, link: editLink(id) }),
    async saveResult(store, _run, { end, setup, steps }) {
      if (end === 'won') await saveTestWin(store, setup, steps);
    },
  };
}

/** A link that names no level is a test of the one that is just like it. */
async function findTested(level: Level, namedId?: string): Promise<string | undefined> {
  return (await listLevels()).find(([id, { draft }]) =>
    namedId ? id === namedId : titleOf(draft) === level.name && isSameSetup(draft.setup, level.setup),
  )?.[0];
}
