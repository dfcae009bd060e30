import type { Modifier } from '../modifiers/rule.ts';
import { type ModifierName, TABLE } from '../modifiers/table.ts';
import type { Game } from './game.ts';

export const MODIFIER_NAMES = Object.keys(TABLE) as ModifierName[];

/** The pairs that make no sense together. */
export const CLASHES = [
  ['mirror', 'portal'],
  ['keys', 'crates'],
  ['lace', 'peaceful'],
  ['mines', 'peaceful'],
] as const satisfies readonly (readonly [ModifierName, ModifierName])[];

export const clashIn = (names: readonly ModifierName[]) =>
  CLASHES.find((pair) => pair.every((name) => names.includes(name)));

export const inRunningOrder = (names: readonly string[]) =>
  MODIFIER_NAMES.filter((name) => names.includes(name));

const loaded = new Map<ModifierName, Modifier>();

export async function loadModifiers(names: readonly ModifierName[]): Promise<void> {
  await Promise.all(names.map(async (name) => loaded.set(name, (await TABLE[name]()).modifier)));
}

/** For each hook, those of a game's modifiers, in running order. */
export type Hooks = { readonly [Hook in keyof Modifier]-?: NonNullable<Modifier[Hook]>[] };

function gatherHooks(names: readonly ModifierName[]): Hooks {
  const hooks: Hooks = {
    start: [],
    steer: [],
    aim: [],
    turnsBack: [],
    beyondEdge: [],
    destination: [],
    together: [],
    collide: [],
    afterMove: [],
    afterEating: [],
    afterStep: [],
    suitsFood: [],
    placeFood: [],
    repair: [],
  };
  for (const name of names) {
    const modifier = loaded.get(name);
    if (!modifier) throw new Error(`Call loadModifiers before playing with "${name}".`);
    for (const [hook, run] of Object.entries(modifier)) hooks[hook as keyof Hooks].push(run);
  }
  return hooks;
}

/** Steps come in long runs of one game, so remembering the last is enough. */
let gathered = { names: [] as readonly ModifierName[], hooks: gatherHooks([]) };

export function hooksOf({ setup: { mods } }: Game): Hooks {
  if (gathered.names !== mods) gathered = { names: mods, hooks: gatherHooks(mods) };
  return gathered.hooks;
}
