import type { Modifier } from '../modifiers/rule.ts';
import type { Game } from './game.ts';

/**
 * Modifiers run in this order, whatever order a link names them in. Records depend on it. `peaceful`
 * stays last, since it undoes the crashes of those before it.
 */
const TABLE = {
  wrap: () => import('../modifiers/wrap/rule.ts'),
  mirror: () => import('../modifiers/mirror/rule.ts'),
  portal: () => import('../modifiers/portal/rule.ts'),
  flip: () => import('../modifiers/flip/rule.ts'),
  rush: () => import('../modifiers/rush/rule.ts'),
  bonus: () => import('../modifiers/bonus/rule.ts'),
  statue: () => import('../modifiers/statue/rule.ts'),
  walls: () => import('../modifiers/walls/rule.ts'),
  keys: () => import('../modifiers/keys/rule.ts'),
  crates: () => import('../modifiers/crates/rule.ts'),
  flying: () => import('../modifiers/flying/rule.ts'),
  shield: () => import('../modifiers/shield/rule.ts'),
  lace: () => import('../modifiers/lace/rule.ts'),
  dark: () => import('../modifiers/dark/rule.ts'),
  arrows: () => import('../modifiers/arrows/rule.ts'),
  poison: () => import('../modifiers/poison/rule.ts'),
  mines: () => import('../modifiers/mines/rule.ts'),
  peaceful: () => import('../modifiers/peaceful/rule.ts'),
} satisfies Record<string, () => Promise<{ modifier: Modifier }>>;

export type ModifierName = keyof typeof TABLE;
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
    meet: [],
    afterMove: [],
    afterEating: [],
    afterStep: [],
    suitsFood: [],
    placeFood: [],
    mend: [],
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
