import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { randomSeed } from '../../../platform/seed.ts';
import { navigate } from '../../../shell/router.ts';
import { attempt } from '../../../shell/ui/attempt.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { askBefore } from '../../../shell/ui/dialog.tsx';
import { useNearScreen } from '../../../shell/ui/near-screen.ts';
import { Page } from '../../../shell/ui/page.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { modifierWords } from '../modifiers/words.ts';
import { look } from '../play/board.ts';
import { describeSetup } from '../play/describe.ts';
import { levelWords } from '../play/levels/words.ts';
import { modeWords } from '../play/modes/words.ts';
import { type Setup, isPuzzle } from '../rules/setup.ts';
import { blankDraft, titleOf } from './draft/draft.ts';
import { problemsOf } from './draft/level-check.ts';
import { PENCIL_ICON } from './icons.ts';
import { editCopy, editNewLevel, shareLevel, testLevel } from './level-actions.ts';
import { editLink } from './links.ts';
import { paintDraft } from './paint-draft.ts';
import { blankPuzzle } from './puzzle/puzzle-draft.ts';
import { puzzleEditorWords } from './puzzle/words.ts';
import { deleteLevel, listLevels, watchLevels } from './storage/levels.ts';
import { type LevelEntry, familyOf } from './storage/merge-level.ts';
import { editorWords as text } from './words.ts';

const THUMBNAIL_PX = 240;

export function LevelsPage({ first, unreadable }: { first: LevelEntry[]; unreadable: number }) {
  const [entries, setEntries] = useState(first);
  const refresh = async () => setEntries(await listLevels());
  useLayoutEffect(() => watchLevels(() => void refresh().catch(console.warn)), []);
  const families = new Map<string, number>();
  for (const [id] of entries) families.set(familyOf(id), (families.get(familyOf(id)) ?? 0) + 1);
  const footer = (
    <div class="button-row new-levels">
      <Button kind="main" onClick={() => editNewLevel(blankPuzzle())}>
        {puzzleEditorWords.fresh}
      </Button>
      <Button kind="main" onClick={() => editNewLevel(blankDraft(randomSeed()))}>
        {text.fresh}
      </Button>
    </div>
  );
  return (
    <Page title={text.myLevels} footer={footer}>
      {unreadable > 0 && <p class="sheet problem">{text.unreadable(unreadable)}</p>}
      {entries.length + unreadable === 0 && <p class="sheet">{text.none}</p>}
      {entries.map((entry) => (
        <LevelCard
          key={entry[0]}
          entry={entry}
          versions={families.get(familyOf(entry[0]))!}
          onDeleted={refresh}
        />
      ))}
    </Page>
  );
}

interface CardProps {
  entry: LevelEntry;
  /** How many the list has of this level, since some diverged. */
  versions: number;
  onDeleted: () => Promise<void>;
}

function describe(setup: Setup): string {
  if (!isPuzzle(setup)) return `${levelWords.goal(setup.goal)} · ${describeSetup(setup)}`;
  const [puzzle, ...mods] = setup.mods.map((name) => modifierWords[name].name);
  return [puzzle, modeWords.size(setup.width, setup.height), ...mods].join(' · ');
}

function LevelCard({ entry, versions, onDeleted }: CardProps) {
  const [id, { draft }] = entry;
  const title = titleOf(draft);
  const remove = () => attempt(text.delete, () => deleteLevel(id).then(onDeleted));
  const [card, isNear] = useNearScreen<HTMLElement>();
  const isUnfinished = useMemo(() => isNear && problemsOf(draft.setup).length > 0, [isNear, draft.setup]);
  return (
    <article ref={card} class="sheet level-card" aria-label={title}>
      {isNear ? <Thumbnail setup={draft.setup} /> : <span />}
      <div>
        <h2 dir="auto">{title}</h2>
        <p class="aside">{describe(draft.setup)}</p>
        {versions > 1 && <p class="aside">{text.oneOfVersions(versions)}</p>}
        {isUnfinished && <p class="aside problem">{text.unfinished}</p>}
      </div>
      <div class="button-row">
        <Button kind="tool" icon={PENCIL_ICON} onClick={() => navigate(editLink(id))}>
          {text.edit}
        </Button>
        <Button kind="tool" icon="play" onClick={() => testLevel(entry)}>
          {text.play}
        </Button>
        <Button kind="tool" icon="share" onClick={() => shareLevel(draft)}>
          {uiWords.share}
        </Button>
        <Button kind="tool" icon="copy" onClick={() => editCopy(draft)}>
          {text.duplicate}
        </Button>
        <Button kind="tool" icon="drop" onClick={() => askBefore(text.delete, text.deleteIt(title), remove)}>
          {text.delete}
        </Button>
      </div>
    </article>
  );
}

function Thumbnail({ setup }: { setup: Setup }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shownLook = look.value;
  const cellPx = Math.ceil(THUMBNAIL_PX / Math.max(setup.width, setup.height));
  useLayoutEffect(() => paintDraft(canvas.current!, setup, shownLook, cellPx), [setup, shownLook, cellPx]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
