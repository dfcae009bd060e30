import type { Game } from '../game.ts';
import type { Modifier } from './modifier.ts';

/**
 * Modifiers run in this order, whatever order a link names them in. Records depend on it. `peaceful`
 * stays last, since it undoes the crashes of those before it.
 */
const TABLE = {
  wrap: () => import('./wrap.ts'),
  mirror: () => import('./mirror.ts'),
  portal: () => import('./portal.ts'),
  flip: () => import('./flip.ts'),
  rush: () => import('./rush.ts'),
  bonus: () => import('./bonus.ts'),
  statue: () => import('./statue.ts'),
  walls: () => import('./walls.ts'),
  keys: () => import('./keys.ts'),
  crates: () => import('./crates.ts'),
  flying: () => import('./flying.ts'),
  shield: () => import('./shield.ts'),
  lace: () => import('./lace.ts'),
  dark: () => import('./dark.ts'),
  arrows: () => import('./arrows.ts'),
  poison: () => import('./poison.ts'),
  mines: () => import('./mines.ts'),
  peaceful: () => import('./peaceful.ts'),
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
