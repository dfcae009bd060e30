import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate } from '../../../shell/router.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { notify } from '../../../shell/ui/notices.ts';
import { Page } from '../../../shell/ui/page.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { isPuzzle } from '../rules/setup.ts';
import { addWalls } from './draft/level-edits.ts';
import { DrawingBoard } from './drawing-board.tsx';
import type { EditorState } from './editor-state.ts';
import { LEVELS_ICON } from './icons.ts';
import { shareLevel, testLevel } from './level-actions.ts';
import { LIST_LINK, editLink } from './links.ts';
import { blankPuzzle } from './puzzle/puzzle-draft.ts';
import { PuzzleVerdict } from './puzzle/puzzle-verdict.tsx';
import { puzzleEditorWords } from './puzzle/words.ts';
import { RulesSheet } from './rules-sheet.tsx';
import { watchLevels } from './storage/levels.ts';
import { ToolBox } from './tool-box.tsx';
import { editorWords as text } from './words.ts';

function undoByKey(editor: EditorState, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest('input[type="text"], dialog')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

/** Shows another tab's changes as they come. If this tab missed some and drew on, it follows its own version. */
function followOtherTabs(editor: EditorState): () => void {
  let shownId = editor.id.peek();
  const stops = [
    // If the read fails, nothing is lost: the next save keeps both versions.
    watchLevels(() => void editor.refresh().catch(console.warn)),
    editor.id.subscribe((id) => {
      if (id === shownId) return;
      notify(text.bothKept);
      navigate(editLink((shownId = id)), { replace: true });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

export function EditorPage({ editor }: { editor: EditorState }) {
  const rules = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => undoByKey(editor, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [editor]);
  useLayoutEffect(() => followOtherTabs(editor), [editor]);

  function showRules(): void {
    rules.current!.focus({ preventScroll: true });
    rules.current!.scrollIntoView();
  }

  return (
    <Page title={text.title}>
      <section class="sheet bench">
        <DrawingBoard editor={editor} />
        {isPuzzle(editor.setup.value) ? <PuzzleVerdict editor={editor} /> : <Verdict editor={editor} />}
        <div class="tool-box">
          <ToolBox editor={editor} />
          <Button kind="tool" icon={LEVELS_ICON} onClick={() => navigate(LIST_LINK)}>
            {text.levels}
          </Button>
          <Button kind="tool" icon="settings" onClick={showRules}>
            {text.rules}
          </Button>
          <Button kind="tool" icon="share" onClick={() => shareLevel(editor.draft.peek())}>
            {uiWords.share}
          </Button>
          <Button kind="main" onClick={async () => testLevel(await editor.entry())}>
            {text.test}
          </Button>
        </div>
      </section>
      <RulesSheet editor={editor} sheet={rules} />
    </Page>
  );
}

function Verdict({ editor }: { editor: EditorState }) {
  const [first, ...others] = editor.problems.value;
  const { past, present } = editor.history.value;
  const isUntouched = !first && past.length === 0 && present.setup.walls.length === 0;
  function beginPuzzle(): void {
    editor.edit(() => blankPuzzle().setup);
    editor.pick('food');
  }
  return (
    <div class="verdict">
      <p role="status" class={first ? 'problem' : ''}>
        {first?.reason ?? text.playable} {others.length > 0 && text.more(others.length)}
      </p>
      {isUntouched && <Button onClick={beginPuzzle}>{puzzleEditorWords.begin}</Button>}
      {first?.kind === 'sealed' && (
        <Button onClick={() => editor.edit((setup) => addWalls(setup, first.cells))}>{text.fill}</Button>
      )}
    </div>
  );
}
