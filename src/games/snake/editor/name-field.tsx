import { LONGEST_NAME } from '../setups/level.ts';
import { charactersOf, clipName, typedName } from './draft/level-name.ts';
import { editorWords as text } from './words.ts';

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  function state(input: HTMLInputElement, isComposing = false): void {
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
          onInput={(event) => state(event.currentTarget, event.isComposing)}
          onCompositionEnd={(event) => state(event.currentTarget)}
        />
      </label>
      <p class="aside">{text.nameLength(charactersOf(name).length, LONGEST_NAME)}</p>
    </div>
  );
}
