import type { ThemeName } from '../../../shell/themes.ts';
import { RIGHT, type Size, cellAt } from '../rules/grid.ts';
import { type Setup, standardStart } from '../rules/setup.ts';

/** How a setup is presented and played. The rules and the record know nothing of it. */
export interface PlayOptions {
  readonly starts: 'onInput' | 'atOnce' | 'paused';
  readonly afterCrash: 'card' | 'freshGame';
  readonly stepOnTurn: boolean;
  /** Without one, the player's own theme is used. */
  readonly theme?: ThemeName;
  /** It offers the `greedy` bot as a demo. */
  readonly hasDemo?: true;
}

export interface Preset {
  readonly setup: Omit<Setup, 'seed'>;
  readonly playOptions: PlayOptions;
}

export const BOARD_SIZES = {
  small: { width: 10, height: 12 },
  medium: { width: 16, height: 18 },
  large: { width: 22, height: 26 },
} as const satisfies Record<string, Size>;
export const STEP_TIMES_MS = [300, 240, 190, 160, 135, 110, 90, 70, 50] as const;
export const FOOD_COUNTS = [1, 3, 5, 10] as const;

const rules = { walls: [], pace: 1, points: 1, foods: 1, mods: [], goal: 0 } as const;
export const USUAL_PLAY_OPTIONS: PlayOptions = { starts: 'onInput', afterCrash: 'card', stepOnTurn: false };

function board(width: number, height: number, length: number, [x, y]: [number, number]) {
  return {
    width,
    height,
    starts: [{ head: cellAt({ width, height }, x, y), heading: RIGHT, length }],
  } as const;
}

const TABLE = {
  classic: {
    setup: { ...rules, ...BOARD_SIZES.medium, starts: [standardStart(BOARD_SIZES.medium, 3)], stepMs: 160 },
    playOptions: USUAL_PLAY_OPTIONS,
  },
  beads: {
    setup: { ...rules, ...board(20, 15, 6, [10, 8]), stepMs: 300 },
    playOptions: { ...USUAL_PLAY_OPTIONS, starts: 'paused', afterCrash: 'freshGame', theme: 'beads' },
  },
  nibbles: {
    setup: { ...rules, ...board(30, 30, 3, [5, 5]), stepMs: 140 },
    playOptions: { ...USUAL_PLAY_OPTIONS, starts: 'atOnce', theme: 'nibbles' },
  },
  console: {
    setup: { ...rules, ...board(64, 48, 3, [2, 0]), stepMs: 100, points: 10 },
    playOptions: { ...USUAL_PLAY_OPTIONS, starts: 'atOnce', theme: 'console', hasDemo: true },
  },
  grid: {
    setup: { ...rules, ...board(25, 25, 2, [1, 24]), stepMs: 100, pace: 0.9 },
    playOptions: { ...USUAL_PLAY_OPTIONS, stepOnTurn: true, theme: 'grid' },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof TABLE;
export const PRESETS: Record<PresetName, Preset> = TABLE;
export const PRESET_NAMES = Object.keys(TABLE) as PresetName[];
