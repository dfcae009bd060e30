import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { keyCap, keyFor } from './key-caps.ts';
import { settings } from './settings.ts';
import { settingsWords } from './words.ts';

const text = settingsWords;
/** These must go on moving the focus and pressing buttons. */
const RESERVED = /^(Tab|Escape|Enter|NumpadEnter|Control|Alt|Meta|$)/;

/** `jobs` names the job of each usual key. */
export function KeysField({ jobs }: { jobs: Record<string, string> }) {
  const usualKeys = Object.keys(jobs);

  /** If the key already has a job, the two jobs swap keys. */
  function moveKey(usual: string, code: string): void {
    const displaced = usualKeys.find((other) => keyFor(other) === code);
    settings.keys.value = {
      ...settings.keys.value,
      ...(displaced && { [displaced]: keyFor(usual) }),
      [usual]: code,
    };
  }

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
      {usualKeys.map((usual) => (
        // Safari does not focus a button that is clicked.
        <button
          key={usual}
          class="option"
          onClick={({ currentTarget }) => (currentTarget.focus(), setListening(usual))}
        >
          {jobs[usual]}{' '}
          <small aria-live="polite">{listening === usual ? text.pressAKey : keyCap(usual)}</small>
        </button>
      ))}
      <Button onClick={() => (settings.keys.value = {})}>{text.resetKeys}</Button>
    </fieldset>
  );
}
