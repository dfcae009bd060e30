import type { Button } from '../rules/input.ts';

/** By physical position. The keys that pause are the shell's. */
export const KEYS: Readonly<Record<string, Button>> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  KeyJ: 'attack',
  KeyK: 'jump',
  KeyL: 'skill',
  KeyI: 'super',
};

/** By index in the standard mapping. */
export const GAMEPAD_BUTTONS: readonly (readonly [number, Button])[] = [
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
  [0, 'jump'],
  [2, 'attack'],
  [1, 'skill'],
  [3, 'super'],
];

export const TOUCH_BUTTONS = [
  ['attack', 'glaive'],
  ['jump', 'jump'],
  ['skill', 'bow'],
  ['super', 'flame'],
] as const;
