import { useState } from 'preact/hooks';
import { pageWords } from '../menu/words.ts';
import { Button } from '../ui/button.tsx';
import { keyCap, keyFor } from './key-caps.ts';
import { changeSettings, settings } from './settings.ts';

const text = pageWords.settings;
const USUAL_KEYS = Object.keys(text.keyNames) as (keyof typeof text.keyNames)[];
/** These must go on moving the focus and pressing buttons. */
const RESERVED = /^(Tab|Escape|Enter|NumpadEnter|Control|Alt|Meta|$)/;

/** If the key already has a job, the two jobs swap keys. */
function moveKey(usual: string, code: string): void {
  const displaced = USUAL_KEYS.find((other) => keyFor(other) === code);
  changeSettings({
    keys: { ...settings.peek().keys, ...(displaced && { [displaced]: keyFor(usual) }), [usual]: code },
  });
}

export function KeysField() {
  const [listening, setListening] = useState<string>();
  function hear(event: KeyboardEvent): void {
    if (!listening) return;
    event.stopPropagation();
    if (event.code !== 'Tab') event.preventDefault();
    if (!RESERVED.test(event.code)) moveKey(listening, event.code);
    setListening(undefined);
  }
  return (
    <fieldset class="field keys" onKeyDown={hear} onFocusOut={() => setListening(undefined)}>
      <legend>{text.keys}</legend>
      {USUAL_KEYS.map((usual) => (
        // Safari does not focus a button that is clicked.
        <button
          key={usual}
          class="option"
          onClick={({ currentTarget }) => (currentTarget.focus(), setListening(usual))}
        >
          {text.keyNames[usual]}{' '}
          <small aria-live="polite">{listening === usual ? text.pressAKey : keyCap(usual)}</small>
        </button>
      ))}
      <Button onClick={() => changeSettings({ keys: {} })}>{text.resetKeys}</Button>
    </fieldset>
  );
}
