import type { Modifier } from './modifier.ts';

/** Modifiers run in this order, whatever order a link names them in. Records depend on it. */
const TABLE = {
  wrap: async () => (await import('./wrap.ts')).wrap,
  portal: async () => (await import('./portal.ts')).portal,
  flip: async () => (await import('./flip.ts')).flip,
  peaceful: async () => (await import('./peaceful.ts')).peaceful,
} satisfies Record<string, () => Promise<Modifier>>;

export type ModifierName = keyof typeof TABLE;
export const MODIFIER_NAMES = Object.keys(TABLE) as ModifierName[];

export const inRunningOrder = (names: readonly string[]) =>
  MODIFIER_NAMES.filter((name) => names.includes(name));

const loaded = new Map<ModifierName, Modifier>();

export async function loadModifiers(names: readonly ModifierName[]): Promise<void> {
  await Promise.all(names.map(async (name) => loaded.set(name, await TABLE[name]())));
}

export function modifier(name: ModifierName): Modifier {
  const found = loaded.get(name);
  if (!found) throw new Error(`Call loadModifiers before playing with "${name}".`);
  return found;
}
