import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate } from '../../../shell/router.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { notify } from '../../../shell/ui/notices.ts';
import { Page } from '../../../shell/ui/page.tsx';
import { cardWords } from '../play/words.ts';
import { addWalls } from './draft/level-edits.ts';
import { DrawingBoard } from './drawing-board.tsx';
import type { Desk } from './editor-state.ts';
import { shareLevel, testLevel } from './level-actions.ts';
import { LIST_LINK, editLink } from './links.ts';
import { RulesSheet } from './rules-sheet.tsx';
import { watchLevels } from './storage/levels.ts';
import { ToolBox } from './tool-box.tsx';
import { editorWords as text } from './words.ts';

function undoByKey(desk: Desk, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest('input[type="text"], dialog')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) desk.redo();
  else desk.undo();
}

/** Shows another tab's changes as they come. If this tab missed some and drew on, it follows its own version. */
function followOtherTabs(desk: Desk): () => void {
  let shownId = desk.id.peek();
  const stops = [
    // A failed read costs only the update: filing keeps both versions.
    watchLevels(() => void desk.refresh().catch(console.warn)),
    desk.id.subscribe((id) => {
      if (id === shownId) return;
      notify(text.bothKept);
      navigate(editLink((shownId = id)), { replace: true });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

export function EditorPage({ desk }: { desk: Desk }) {
  const rules = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => undoByKey(desk, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [desk]);
  useLayoutEffect(() => followOtherTabs(desk), [desk]);

  function showRules(): void {
    rules.current!.focus({ preventScroll: true });
    rules.current!.scrollIntoView();
  }

  return (
    <Page title={text.title}>
      <section class="sheet bench">
        <DrawingBoard desk={desk} />
        <Verdict desk={desk} />
        <div class="tool-box">
          <ToolBox desk={desk} />
          <Button kind="tool" icon="journey" onClick={() => navigate(LIST_LINK)}>
            {text.levels}
          </Button>
          <Button kind="tool" icon="settings" onClick={showRules}>
            {text.rules}
          </Button>
          <Button kind="tool" icon="share" onClick={() => shareLevel(desk.draft.peek())}>
            {cardWords.share}
          </Button>
          <Button kind="main" onClick={async () => testLevel(await desk.entry())}>
            {text.test}
          </Button>
        </div>
      </section>
      <RulesSheet desk={desk} sheet={rules} />
    </Page>
  );
}

function Verdict({ desk }: { desk: Desk }) {
  const [first, ...others] = desk.problems.value;
  return (
    <div class="verdict">
      <p role="status" class={first ? 'problem' : ''}>
        {first?.reason ?? text.playable} {others.length > 0 && text.more(others.length)}
      </p>
      {first?.kind === 'sealed' && (
        <Button onClick={() => desk.edit((setup) => addWalls(setup, first.cells))}>{text.fill}</Button>
      )}
    </div>
  );
}
