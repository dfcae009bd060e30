import type { ItemTraits, Modifier, ModifierHooks } from '../modifiers/rule.ts';
import { type Entry, type ModifierName, TABLE } from '../modifiers/table.ts';
import type { Game, ItemKind } from './game.ts';
import type { Setup } from './setup.ts';

export const MODIFIERS: Record<ModifierName, Entry> = TABLE;
export const ALL_MODIFIER_NAMES = Object.keys(TABLE) as ModifierName[];
/** Those that any run can have. */
export const MODIFIER_NAMES = ALL_MODIFIER_NAMES.filter(
  (name) => !MODIFIERS[name].needsPlacedItems && !MODIFIERS[name].needsRival,
);

export const hasTrait = (
  names: readonly ModifierName[],
  trait: 'hasTwin' | 'joinsEdges' | 'cannotBeLost' | 'needsPlacedItems',
) => names.some((name) => MODIFIERS[name][trait]);

/** Two modifiers that make no sense together. It is the second that declares it. */
export type Clash = readonly [ModifierName, ModifierName];

export const clashesIn = (names: readonly ModifierName[]) =>
  inRunningOrder(names).flatMap((name) =>
    names.filter((other) => MODIFIERS[name].clashes?.includes(other)).map((other): Clash => [other, name]),
  );
export const clashIn = (names: readonly ModifierName[]) => clashesIn(names)[0];

export const inRunningOrder = (names: readonly string[]) =>
  ALL_MODIFIER_NAMES.filter((name) => names.includes(name));

export const LATEST_EDITION = 2;

/** The setup of a new run. Only a revised mix names an edition, and a record keeps the one that it was played in. */
export const inLatestEdition = (setup: Setup): Setup =>
  setup.mods.some((name) => MODIFIERS[name].revisedWith?.some((other) => setup.mods.includes(other)))
    ? { ...setup, edition: LATEST_EDITION }
    : setup;

/** A modifier's kinds join these when it loads. */
export const ITEM_TRAITS = {
  food: { nature: 'prize', isLit: true, mayAppearNear: true },
  wall: { nature: 'fixed', isLit: false },
} as Record<ItemKind, ItemTraits>;

const loaded = new Map<ModifierName, Modifier>();

export async function loadModifiers(names: readonly ModifierName[]): Promise<void> {
  const rules = await Promise.all(names.map((name) => MODIFIERS[name].load()));
  for (const [index, { modifier, items }] of rules.entries()) {
    loaded.set(names[index]!, modifier);
    Object.assign(ITEM_TRAITS, items);
  }
}

export function ruleOf(name: ModifierName): Modifier {
  const modifier = loaded.get(name);
  if (!modifier) throw new Error(`Call loadModifiers before playing with "${name}".`);
  return modifier;
}

/** For each hook, those of a game's modifiers, in running order. */
export type Hooks = { readonly [Hook in keyof ModifierHooks]-?: NonNullable<Modifier[Hook]>[] };

function gatherHooks(names: readonly ModifierName[]): Hooks {
  const hooks: Hooks = {
    start: [],
    steer: [],
    aim: [],
    turnsBack: [],
    beyondEdge: [],
    detour: [],
    destination: [],
    together: [],
    collide: [],
    afterMove: [],
    afterEating: [],
    afterStep: [],
    suitsFood: [],
    placeFood: [],
    repair: [],
    warnBots: [],
  };
  for (const modifier of names.map(ruleOf))
    for (const [hook, run] of Object.entries(modifier))
      if (hook in hooks) hooks[hook as keyof Hooks].push(run);
  if (hasTrait(names, 'needsPlacedItems')) hooks.repair.length = 0;
  return hooks;
}

/** Steps come in long runs of one game, so remembering the last is enough. */
let gathered = { names: [] as readonly ModifierName[], hooks: gatherHooks([]) };

export function hooksOf({ setup: { mods } }: Game): Hooks {
  if (gathered.names !== mods) gathered = { names: mods, hooks: gatherHooks(mods) };
  return gathered.hooks;
}
