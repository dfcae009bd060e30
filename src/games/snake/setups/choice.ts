import { listOf, oneOf, optionsIn, wholeNumber, writeOptions } from '../../../shell/links/options.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { ModifierName } from '../modifiers/table.ts';
import type { Size } from '../rules/grid.ts';
import { MODIFIER_NAMES, clashIn, hasTrait, inLatestEdition, inRunningOrder } from '../rules/modifiers.ts';
import { LIMITS, type Setup, lengthLimit, standardStart } from '../rules/setup.ts';
import { snakeWords } from '../words.ts';
import { MAZE_NAMES, type MazeName, mazeWalls } from './mazes.ts';
import { PRESETS, PRESET_NAMES, type PresetName } from './presets.ts';
import { readSize, writeSize } from './size-option.ts';

/** `on` is the autopilot. */
export const PILOT_NAMES = ['on', 'greedy'] as const;
export type PilotName = (typeof PILOT_NAMES)[number];

/** What a `#/snake` link says: a preset, and whatever overrides it. */
export interface Choice {
  readonly preset: PresetName;
  readonly size?: Size;
  readonly step?: number;
  readonly length?: number;
  readonly foods?: number;
  readonly mods?: readonly ModifierName[];
  readonly maze?: MazeName;
  readonly goal?: number;
  readonly seed?: number;
  readonly pilot?: PilotName;
}

export const CHOICE_OPTIONS = [
  'preset',
  'size',
  'step',
  'length',
  'foods',
  'mods',
  'maze',
  'goal',
  'pilot',
  'seed',
] as const;

export function readChoice(query: string): Choice {
  const read = optionsIn<(typeof CHOICE_OPTIONS)[number]>(query);
  const preset = read('preset', oneOf(PRESET_NAMES)) ?? 'classic';
  const size = read('size', readSize);
  const pilot = read('pilot', oneOf([...PILOT_NAMES, 'off'] as const));
  const choice: Choice = {
    preset,
    pilot: pilot === 'off' ? undefined : pilot,
    size,
    step: read('step', wholeNumber(LIMITS.stepMs)),
    length: read('length', wholeNumber(lengthLimit(size ?? PRESETS[preset].setup))),
    foods: read('foods', wholeNumber(LIMITS.foods)),
    mods: read('mods', readMods),
    maze: read('maze', oneOf(MAZE_NAMES)),
    seed: read('seed', wholeNumber(LIMITS.seed)),
  };
  const goal = read('goal', (text, option) => {
    const max = foodsThatFit(setupOf(choice, 0));
    return text === 'full' ? max : wholeNumber({ min: 1, max })(text, option);
  });
  return { ...choice, goal };
}

/** Each food adds a cell to the snake, and to any twin. */
export const foodsThatFit = ({ width, height, walls, mods, starts }: Setup) =>
  Math.floor((width * height - walls.length) / (hasTrait(mods, 'hasTwin') ? 2 : 1)) - starts[0]!.length;

export function linkOf({ preset, size, step, length, foods, mods, maze, goal, seed, pilot }: Choice): string {
  return `#/snake?${writeOptions({ preset, size: size && writeSize(size), step, length, foods, mods: mods?.join() || undefined, maze, goal, seed, pilot })}`;
}

export function setupOf(choice: Choice, seed: number): Setup {
  const base = PRESETS[choice.preset].setup;
  const { width, height } = choice.size ?? base;
  const size = { width, height };
  const length = Math.min(choice.length ?? base.starts[0]!.length, lengthLimit(size).max);
  const mods = choice.mods ?? base.mods;
  // A twin needs a row of its own, so its player starts one above the middle.
  const rowsUp = Number(hasTrait(mods, 'hasTwin'));
  const starts = choice.size || choice.length || rowsUp ? [standardStart(size, length, rowsUp)] : base.starts;
  return inLatestEdition({
    ...base,
    ...size,
    starts,
    walls: choice.maze ? mazeWalls(choice.maze, size, starts[0]!.head) : base.walls,
    stepMs: choice.step ?? base.stepMs,
    foods: choice.foods ?? base.foods,
    mods,
    goal: choice.goal ?? 0,
    seed: choice.seed ?? seed,
  });
}

export function readMods(text: string, option: string): ModifierName[] {
  const mods = inRunningOrder(listOf(oneOf(MODIFIER_NAMES))(text, option));
  const clash = clashIn(mods);
  if (clash) throw new Refusal(snakeWords.clash(clash[0], clash[1]));
  return mods;
}
