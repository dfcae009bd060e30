import type { Modifier } from './rule.ts';

/**
 * Modifiers run in this order, whatever order a link names them in. Records depend on it. `peaceful`
 * stays last, since it undoes the crashes of those before it.
 */
export const TABLE = {
  wrap: () => import('./wrap/rule.ts'),
  mirror: () => import('./mirror/rule.ts'),
  portal: () => import('./portal/rule.ts'),
  flip: () => import('./flip/rule.ts'),
  rush: () => import('./rush/rule.ts'),
  bonus: () => import('./bonus/rule.ts'),
  statue: () => import('./statue/rule.ts'),
  walls: () => import('./walls/rule.ts'),
  keys: () => import('./keys/rule.ts'),
  crates: () => import('./crates/rule.ts'),
  flying: () => import('./flying/rule.ts'),
  shield: () => import('./shield/rule.ts'),
  lace: () => import('./lace/rule.ts'),
  dark: () => import('./dark/rule.ts'),
  arrows: () => import('./arrows/rule.ts'),
  poison: () => import('./poison/rule.ts'),
  mines: () => import('./mines/rule.ts'),
  peaceful: () => import('./peaceful/rule.ts'),
} satisfies Record<string, () => Promise<{ modifier: Modifier }>>;

export type ModifierName = keyof typeof TABLE;
