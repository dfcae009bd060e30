import { ARROWS, type Control, canRepeat, presses } from './controls.ts';
import { usualKeyOf } from './key-map.ts';

/** By physical position, so that layout and Caps Lock change nothing. Each can steer a seat of its own. */
const CLUSTERS = [
  ['KeyW', 'KeyD', 'KeyS', 'KeyA'],
  ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
  ['KeyI', 'KeyL', 'KeyK', 'KeyJ'],
  ['Numpad8', 'Numpad6', 'Numpad5', 'Numpad4'],
];
const COMMANDS: Partial<Record<string, Control>> = {
  KeyP: 'pause',
  KeyC: 'pause',
  Escape: 'pause',
  Space: 'action',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  KeyR: 'restart',
  KeyZ: 'undo',
  KeyY: 'redo',
  KeyH: 'hint',
};

export function listenToKeyboard(isGameShown: () => boolean): void {
  addEventListener('keydown', (event) => {
    const code = usualKeyOf(event);
    const unit = CLUSTERS.findIndex((cluster) => cluster.includes(code));
    const control = unit < 0 ? COMMANDS[code] : ARROWS[CLUSTERS[unit]!.indexOf(code)];
    if (!control || !isGameShown() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToFocus(event)) return;
    event.preventDefault();
    const isRepeat = event.repeat;
    if (!isRepeat || canRepeat(control)) presses.emit({ control, source: 'keyboard', unit, isRepeat });
  });
}

/** A dialog or a text box keeps every key. Anything else that has the focus keeps only those that work it. */
function belongsToFocus({ target, code }: KeyboardEvent): boolean {
  const keepers = ['dialog, input:not([type=range])'];
  if (/Arrow|Space|Enter/.test(code)) keepers.push('select, input');
  if (/Space|Enter/.test(code)) keepers.push('button, a');
  return target instanceof Element && !!target.closest(keepers.join());
}
