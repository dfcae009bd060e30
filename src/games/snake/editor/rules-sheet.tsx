import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomSeed } from '../../../platform/seed.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Options, Slider } from '../../../shell/ui/fields.tsx';
import { words } from '../../../shell/words.ts';
import { FoodsField, SideFields, SpeedField } from '../play/modes/setup-fields.tsx';
import { ModifierField } from '../play/modes/variety-fields.tsx';
import { PUZZLE_SIDE } from '../puzzles/limits.ts';
import { puzzleWords } from '../puzzles/words.ts';
import { type Setup, isPuzzle } from '../rules/setup.ts';
import { LONGEST_NAME } from '../setups/level.ts';
import { MOST_PLACED } from '../storage/setup-schema.ts';
import { resized } from './draft/draft-paper.ts';
import { type Draft, LONGEST_DRAWN_SIDE, levelOf, titleOf } from './draft/draft.ts';
import { charactersOf, clipName, typedName } from './draft/level-name.ts';
import type { EditorState } from './editor-state.ts';
import { asLevel, asPuzzle } from './puzzle/puzzle-draft.ts';
import { PuzzleFields } from './puzzle/puzzle-fields.tsx';
import { puzzleEditorWords } from './puzzle/words.ts';
import { editorWords as text } from './words.ts';

const LARGEST_SLIDER_GOAL = 100;

function starsOf(draft: Draft): string {
  const { bestSteps, starSteps } = draft;
  const source = bestSteps ? text.starsTested(bestSteps) : starSteps ? text.starsCopied : text.starsEstimated;
  return `${text.stars(levelOf(draft).starSteps)} ${source}`;
}

export function RulesSheet({ editor, sheet }: { editor: EditorState; sheet: RefObject<HTMLElement | null> }) {
  const draft = editor.draft.value;
  const { name, setup } = draft;
  const kind = isPuzzle(setup) ? 'puzzle' : 'level';
  // There and back is one gesture, and so loses nothing.
  const switchTo = (wanted: typeof kind) =>
    editor.editDraft(
      (before) => (wanted === 'puzzle' ? asPuzzle(before) : asLevel(before, randomSeed())),
      'kind',
    );
  return (
    <section ref={sheet} class="sheet rules" tabIndex={-1} aria-label={text.rules}>
      <Options
        label={puzzleEditorWords.kind}
        options={['level', 'puzzle'] as const}
        isPicked={(each) => each === kind}
        onPick={switchTo}
      >
        {(each) => (each === 'level' ? text.level : puzzleWords.one)}
      </Options>
      <NameField
        name={name}
        untitled={titleOf({ name: '', setup })}
        onChange={(typed) => editor.rename(typed)}
      />
      <div>
        <SideFields
          size={setup}
          longest={kind === 'puzzle' ? PUZZLE_SIDE.max : LONGEST_DRAWN_SIDE}
          onChange={(side, cells) =>
            editor.editDraft((before) => resized(before, { ...before.setup, [side]: cells }), side)
          }
        />
        <p class="aside">
          {kind === 'puzzle'
            ? puzzleEditorWords.limits(PUZZLE_SIDE.min, PUZZLE_SIDE.max, MOST_PLACED)
            : text.sizeLimit(LONGEST_DRAWN_SIDE)}
        </p>
      </div>
      {kind === 'puzzle' ? <PuzzleFields editor={editor} /> : <LevelFields editor={editor} />}
      {editor.problems.value.map((problem) => (
        <p key={problem.kind} class="aside problem">
          {problem.reason}
        </p>
      ))}
      <p class="aside keys">{text.keys}</p>
    </section>
  );
}

function LevelFields({ editor }: { editor: EditorState }) {
  const draft = editor.draft.value;
  const { setup } = draft;
  const stars = useMemo(() => starsOf(draft), [draft]);
  const set = (part: Partial<Setup>, gesture?: string) =>
    editor.edit((before) => ({ ...before, ...part }), gesture);
  return (
    <>
      <div>
        <Slider
          label={text.goal}
          min={1}
          max={Math.max(LARGEST_SLIDER_GOAL, setup.goal)}
          value={setup.goal}
          text={words.number(setup.goal)}
          onChange={(goal) => set({ goal }, 'goal')}
        />
        <p class="aside">{stars}</p>
      </div>
      <SpeedField stepMs={setup.stepMs} onChange={(stepMs) => set({ stepMs }, 'speed')} />
      <FoodsField foods={setup.foods} onChange={(foods) => set({ foods })} />
      <Button onClick={() => set({ seed: randomSeed() })}>{text.shuffle}</Button>
      <ModifierField mods={setup.mods} onChange={(mods) => set({ mods })} />
    </>
  );
}

function NameField({
  name,
  untitled,
  onChange,
}: {
  name: string;
  untitled: string;
  onChange: (name: string) => void;
}) {
  function report(input: HTMLInputElement, isComposing = false): void {
    if (clipName(input.value) !== input.value) {
      // Wait for an input method to finish: what is typed can be longer than the characters that it becomes.
      if (isComposing) return;
      const typed = typedName(input.value, input.selectionEnd!);
      input.value = typed.name;
      input.setSelectionRange(typed.caret, typed.caret);
    }
    onChange(input.value);
  }

  return (
    <div>
      <label class="field">
        <span class="legend">{text.name}</span>
        <input
          type="text"
          dir="auto"
          value={name}
          placeholder={untitled}
          onInput={(event) => report(event.currentTarget, event.isComposing)}
          onCompositionEnd={(event) => report(event.currentTarget)}
        />
      </label>
      <p class="aside">{text.nameLength(charactersOf(name).length, LONGEST_NAME)}</p>
    </div>
  );
}
