import { type Control, presses } from './controls.ts';

/** By physical position, so that layout and Caps Lock change nothing. */
const BINDINGS: Partial<Record<string, Control>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  KeyP: 'pause',
  KeyC: 'pause',
  Escape: 'pause',
  Space: 'action',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
};

export function listenToKeyboard(isGameShown: () => boolean): void {
  addEventListener('keydown', (event) => {
    const control = BINDINGS[event.code];
    if (!control || !isGameShown() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToFocus(event.target, control)) return;
    event.preventDefault();
    if (!event.repeat) presses.emit({ control, source: 'keyboard' });
  });
}

/** A field or dialog keeps every key, and a focused button keeps those that press it. */
function belongsToFocus(target: EventTarget | null, control: Control): boolean {
  const pressesButtons = control === 'confirm' || control === 'action';
  return (
    target instanceof Element &&
    !!target.closest(pressesButtons ? 'input, select, dialog, button, a' : 'input, select, dialog')
  );
}
