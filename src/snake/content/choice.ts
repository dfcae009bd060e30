import { Refusal } from '../../shell/refusal.ts';
import { words } from '../../shell/words/first.ts';
import type { Size } from '../rules/grid.ts';
import { MODIFIER_NAMES, type ModifierName, clashIn, inRunningOrder } from '../rules/modifiers/index.ts';
import { LIMITS, type Range, type Setup, lengthLimit, standardStart } from '../rules/setup.ts';
import { MAZE_NAMES, type MazeName, mazeWalls } from './mazes.ts';
import { PRESETS, PRESET_NAMES, type PresetName } from './presets.ts';

/** What a `#/snake` link says: a preset, and whatever overrides it. */
export interface Choice {
  readonly preset: PresetName;
  readonly size?: Size;
  readonly step?: number;
  readonly length?: number;
  readonly foods?: number;
  readonly mods?: readonly ModifierName[];
  readonly maze?: MazeName;
  readonly seed?: number;
}

const OPTIONS = ['preset', 'size', 'step', 'length', 'foods', 'mods', 'maze', 'seed'];
const UNSUPPORTED_OPTIONS = ['pilot'];
const MISSPELLINGS = new Map([
  ['speed', 'step'],
  ['food', 'foods'],
  ['mod', 'mods'],
  ['modes', 'mods'],
  ['mode', 'mods'],
]);

export function readChoice(query: string): Choice {
  const options = optionsIn(query);
  const read = <T>(name: string, parse: (text: string, name: string) => T): T | undefined => {
    const text = options.get(name);
    return text === undefined ? undefined : parse(text, name);
  };
  const preset = read('preset', oneOf(PRESET_NAMES)) ?? 'classic';
  const size = read('size', readSize);
  return {
    preset,
    size,
    step: read('step', wholeNumber(LIMITS.stepMs)),
    length: read('length', wholeNumber(lengthLimit(size ?? PRESETS[preset].setup))),
    foods: read('foods', wholeNumber(LIMITS.foods)),
    mods: read('mods', readMods),
    maze: read('maze', oneOf(MAZE_NAMES)),
    seed: read('seed', wholeNumber(LIMITS.seed)),
  };
}

export function linkOf({ preset, size, step, length, foods, mods, maze, seed }: Choice): string {
  const options = {
    preset,
    size: size && `${size.width}x${size.height}`,
    step,
    length,
    foods,
    mods: mods?.join() || undefined,
    maze,
    seed,
  };
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `#/snake?${given.map((option) => option.join('=')).join('&')}`;
}

export function setupOf(choice: Choice, seed: number): Setup {
  const base = PRESETS[choice.preset].setup;
  const { width, height } = choice.size ?? base;
  const size = { width, height };
  const length = Math.min(choice.length ?? base.starts[0]!.length, lengthLimit(size).max);
  const mods = choice.mods ?? base.mods;
  // A twin needs a row of its own, so its player starts one above the middle.
  const rowsUp = Number(mods.includes('mirror'));
  const starts = choice.size || choice.length || rowsUp ? [standardStart(size, length, rowsUp)] : base.starts;
  return {
    ...base,
    ...size,
    starts,
    walls: choice.maze ? mazeWalls(choice.maze, size, starts[0]!.head) : base.walls,
    stepMs: choice.step ?? base.stepMs,
    foods: choice.foods ?? base.foods,
    mods,
    seed: choice.seed ?? seed,
  };
}

/** Other names are let through, since chat apps add tracking parameters of their own. */
function optionsIn(query: string): Map<string, string> {
  const options = new Map<string, string>();
  for (const [name, text] of new URLSearchParams(query.toLowerCase())) {
    const meant = MISSPELLINGS.get(name);
    if (meant) throw new Refusal(words.badLink.misspelt(name, meant));
    if (UNSUPPORTED_OPTIONS.includes(name)) throw new Refusal(words.badLink.unsupported(name));
    if (!OPTIONS.includes(name)) continue;
    if ((options.get(name) ?? text.trim()) !== text.trim()) throw new Refusal(words.badLink.twice(name));
    options.set(name, text.trim());
  }
  return options;
}

function oneOf<T extends string>(names: readonly T[]) {
  return (text: string, option: string): T => {
    const found = names.find((name) => name === text);
    if (!found) throw new Refusal(words.badLink.notOneOf(option, text, names));
    return found;
  };
}

const isWithin = (value: number, { min, max }: Range) => value >= min && value <= max;

function wholeNumber(range: Range) {
  return (text: string, option: string): number => {
    if (/^\d+$/.test(text) && isWithin(Number(text), range)) return Number(text);
    throw new Refusal(words.badLink.outOfRange(option, text, range.min, range.max));
  };
}

function readMods(text: string, option: string): ModifierName[] {
  const mods = inRunningOrder(text.match(/[^\s,]+/g)?.map((mod) => oneOf(MODIFIER_NAMES)(mod, option)) ?? []);
  const clash = clashIn(mods);
  if (clash) throw new Refusal(words.badLink.clash(clash[0], clash[1]));
  return mods;
}

function readSize(text: string): Size {
  const [, width = NaN, height = NaN] = (/^(\d+) *[x×*] *(\d+)$/.exec(text) ?? []).map(Number);
  if (isWithin(width, LIMITS.side) && isWithin(height, LIMITS.side)) return { width, height };
  throw new Refusal(words.badLink.size(text, LIMITS.side.min, LIMITS.side.max));
}
