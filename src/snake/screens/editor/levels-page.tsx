import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { randomSeed } from '../../../platform/seed.ts';
import { askBefore } from '../../../shell/dialog.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { cardWords } from '../../../shell/words/cards.ts';
import { editorWords as text } from '../../../shell/words/editor.ts';
import { levelWords } from '../../../shell/words/levels.ts';
import { blankDraft, titleOf } from '../../content/editing/draft.ts';
import { problemsOf } from '../../content/editing/level-check.ts';
import { type LevelEntry, deleteLevel, listLevels, markOpen } from '../../keeping/levels.ts';
import type { Setup } from '../../rules/setup.ts';
import { look } from '../board.ts';
import { describeSetup } from '../describe.ts';
import { editLevel, editNewLevel, shareLevel, testLevel } from './level-actions.ts';
import { paintDraft } from './paint-draft.ts';

const THUMBNAIL_PX = 240;

export function LevelsPage({ first }: { first: LevelEntry[] }) {
  const [entries, setEntries] = useState(first);
  async function drop(id: string): Promise<void> {
    await deleteLevel(id);
    setEntries(await listLevels());
  }
  const footer = (
    <Button kind="main" onClick={() => editNewLevel(blankDraft(randomSeed()))}>
      {text.fresh}
    </Button>
  );
  return (
    <Page title={text.myLevels} footer={footer}>
      {entries.length === 0 && <p class="sheet">{text.none}</p>}
      {entries.map((entry) => (
        <LevelCard key={entry[0]} entry={entry} onDelete={() => drop(entry[0])} />
      ))}
    </Page>
  );
}

function LevelCard({ entry, onDelete }: { entry: LevelEntry; onDelete: () => unknown }) {
  const { draft } = entry[1];
  const title = titleOf(draft);
  return (
    <article class="sheet level-card" aria-label={title}>
      <Thumbnail setup={draft.setup} />
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="aside">{`${levelWords.goal(draft.setup.goal)} · ${describeSetup(draft.setup)}`}</p>
        {problemsOf(draft.setup).length > 0 && <p class="aside problem">{text.unfinished}</p>}
      </div>
      <div class="button-row">
        <Button kind="tool" icon="editor" onClick={() => editLevel(entry)}>
          {text.edit}
        </Button>
        <Button kind="tool" icon="play" onClick={() => (markOpen(entry), testLevel(draft))}>
          {text.play}
        </Button>
        <Button kind="tool" icon="share" onClick={() => shareLevel(draft)}>
          {cardWords.share}
        </Button>
        <Button
          kind="tool"
          icon="drop"
          onClick={() => askBefore(text.delete, text.deleteIt(title), onDelete)}
        >
          {text.delete}
        </Button>
      </div>
    </article>
  );
}

function Thumbnail({ setup }: { setup: Setup }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shownLook = look.value;
  useLayoutEffect(
    () =>
      paintDraft(
        canvas.current!,
        setup,
        shownLook,
        Math.ceil(THUMBNAIL_PX / Math.max(setup.width, setup.height)),
      ),
    [setup, shownLook],
  );
  return <canvas ref={canvas} aria-hidden="true" />;
}
