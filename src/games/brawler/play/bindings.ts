import type { Button } from '../rules/input.ts';

type KeySet = Readonly<Record<Button, string>>;

/** Player one's and player two's, by physical position. Someone who plays alone has the arrows as well. */
export const KEYS: readonly [KeySet, KeySet] = [
  {
    up: 'KeyW',
    left: 'KeyA',
    down: 'KeyS',
    right: 'KeyD',
    attack: 'KeyJ',
    jump: 'KeyK',
    skill: 'KeyL',
    super: 'KeyI',
  },
  {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    attack: 'Period',
    jump: 'Slash',
    skill: 'Semicolon',
    super: 'Quote',
  },
];

/** Player two's buttons again, for a keyboard that has a number pad beside its arrows. */
const NUMBER_PAD = { attack: 'Numpad1', jump: 'Numpad2', skill: 'Numpad3', super: 'Numpad5' };

const byKey = (...sets: Partial<KeySet>[]): Record<string, Button> =>
  Object.fromEntries(
    sets.flatMap((set) => Object.entries(set).map(([button, key]) => [key, button as Button])),
  );

/** For each player, the button that each key stands for. */
export function keyBindings(humans: 1 | 2): Record<string, Button>[] {
  const [one, two] = KEYS;
  const { up, left, down, right } = two;
  return humans === 1 ? [byKey(one, { up, left, down, right })] : [byKey(one), byKey(two, NUMBER_PAD)];
}

/** What is printed on a gamepad's buttons. */
export const GAMEPAD_CAPS = { attack: 'X', jump: 'A', skill: 'B', super: 'Y' };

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

export const GLAIVE_ICON = 'M-16 15-4 1-7-2-4-5-1-4 1-10 4-8Q12-11 15-18C21-6 12 4 2 5L0 7-2 4-13 17Z';

/** With the icon of each. */
export const TOUCH_BUTTONS = [
  ['attack', GLAIVE_ICON],
  ['jump', 'M0-15 13-2H5V5H-5V-2H-13ZM-9 9H9v4H-9Z'],
  [
    'skill',
    'M-7-16Q15 0-7 16ZM-5-11V-1H1.5Q1-6-5-11ZM-5 1V11Q1 6 1.5 1ZM-15-1.2h8v2.4h-8ZM4-1.2h6V-5l8 5-8 5V1.2H4Z',
  ],
  [
    'super',
    'M0-17C2-8 12-5 11 4Q10 14 0 14Q-10 14-11 4Q-11-2-6-7Q-6-2-3-1Q-5-9 0-17ZM0 2Q-7 10 0 11Q7 10 0 2Z',
  ],
] as const;
