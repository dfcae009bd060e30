import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomSeed } from '../../../platform/seed.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Slider } from '../../../shell/ui/fields.tsx';
import { words } from '../../../shell/words.ts';
import { FoodsField, SideFields, SpeedField } from '../play/modes/setup-fields.tsx';
import { ModifierField } from '../play/modes/variety-fields.tsx';
import type { Setup } from '../rules/setup.ts';
import { LONGEST_NAME } from '../setups/level.ts';
import { resized } from './draft/draft-paper.ts';
import { type Draft, LONGEST_DRAWN_SIDE, levelOf } from './draft/draft.ts';
import { charactersOf, clipName, typedName } from './draft/level-name.ts';
import type { EditorState } from './editor-state.ts';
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
  const stars = useMemo(() => starsOf(draft), [draft]);
  const set = (part: Partial<Setup>, gesture?: string) =>
    editor.edit((before) => ({ ...before, ...part }), gesture);
  return (
    <section ref={sheet} class="sheet rules" tabIndex={-1} aria-label={text.rules}>
      <NameField name={name} onChange={(typed) => editor.rename(typed)} />
      <div>
        <SideFields
          size={setup}
          onChange={(side, cells) =>
            editor.editDraft((before) => resized(before, { ...before.setup, [side]: cells }), side)
          }
        />
        <p class="aside">{text.sizeLimit(LONGEST_DRAWN_SIDE)}</p>
      </div>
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
      {editor.problems.value.map(({ kind, reason }) => (
        <p key={kind} class="aside problem">
          {reason}
        </p>
      ))}
      <p class="aside keys">{text.keys}</p>
    </section>
  );
}

function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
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
          placeholder={text.untitled}
          onInput={(event) => report(event.currentTarget, event.isComposing)}
          onCompositionEnd={(event) => report(event.currentTarget)}
        />
      </label>
      <p class="aside">{text.nameLength(charactersOf(name).length, LONGEST_NAME)}</p>
    </div>
  );
}
