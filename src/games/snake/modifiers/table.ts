import type { Cell } from '../rules/grid.ts';
import type { ItemTable, Modifier, Nature } from './rule.ts';

/** What links, stored setups and the editor must know of a modifier before its rule has loaded. */
export interface Entry<Name = ModifierName> {
  load(): Promise<{ modifier: Modifier; items?: ItemTable }>;
  /** Those that it cannot be played with. Only one of a pair names the other, and its words say why. */
  readonly clashes?: readonly Name[];
  /** It plays differently in the second edition when mixed with one of these. Its own name means always. */
  readonly revisedWith?: readonly Name[];
  /** For star estimates: how many journeys one food takes, if not one. */
  readonly tripsPerFood?: number;
  /** A second snake starts opposite the player's, through the centre of the board. */
  readonly hasTwin?: true;
  readonly joinsEdges?: true;
  /** Its runs earn no achievement, and Surprise me never picks it. */
  readonly cannotBeLost?: true;
  /** It acts on a setup's placed items, and these are the kinds that it adds to those that can be placed. */
  readonly places?: readonly string[];
  /** It means nothing without placed items, so no link or page offers it for a plain run. */
  readonly needsPlacedItems?: true;
  /** It plays the setup's `rival`, so no link or page offers it either. */
  readonly needsRival?: true;
  /** Which duels take it, or why none does. Without this, the cause is that the duel bots cannot play it. */
  readonly inDuels?: 'any' | 'withFood' | DuelObstacle;
}

/** It is made for one player, nobody could lose, points decide no round, one would work and another eat, or bots would not be blinded. */
export type DuelObstacle = 'solo' | 'endless' | 'points' | 'chore' | 'blinds';

/** Modifiers run in this order, and records depend on it. `peaceful` stays last, to undo the others' crashes. */
export const TABLE = {
  placed: { load: () => import('./placed/rule.ts'), needsPlacedItems: true, places: ['food', 'exit'] },
  course: { load: () => import('./course/rule.ts'), needsPlacedItems: true },
  wrap: { load: () => import('./wrap/rule.ts'), inDuels: 'any', joinsEdges: true, places: [] },
  mirror: { load: () => import('./mirror/rule.ts'), inDuels: 'solo', hasTwin: true, places: [] },
  tally: { load: () => import('./tally/rule.ts'), inDuels: 'withFood', places: [] },
  dice: { load: () => import('./dice/rule.ts'), inDuels: 'withFood', clashes: ['tally'], tripsPerFood: 0.7 },
  burst: {
    load: () => import('./burst/rule.ts'),
    inDuels: 'withFood',
    clashes: ['tally', 'dice'],
    tripsPerFood: 0.3,
  },
  portal: { load: () => import('./portal/rule.ts'), inDuels: 'withFood', clashes: ['mirror'], places: [] },
  flip: { load: () => import('./flip/rule.ts'), inDuels: 'withFood', places: [] },
  rush: { load: () => import('./rush/rule.ts'), inDuels: 'withFood' },
  bonus: { load: () => import('./bonus/rule.ts'), inDuels: 'points' },
  statue: { load: () => import('./statue/rule.ts'), inDuels: 'withFood', revisedWith: ['crates'] },
  walls: { load: () => import('./walls/rule.ts'), inDuels: 'withFood' },
  keys: { load: () => import('./keys/rule.ts'), inDuels: 'chore', tripsPerFood: 2, places: ['key', 'chest'] },
  crates: {
    load: () => import('./crates/rule.ts'),
    inDuels: 'chore',
    clashes: ['keys'],
    tripsPerFood: 3,
    places: ['crate', 'goal'],
  },
  flying: {
    load: () => import('./flying/rule.ts'),
    inDuels: 'withFood',
    revisedWith: ['shield', 'crates'],
    tripsPerFood: 1.2,
  },
  magnet: { load: () => import('./magnet/rule.ts'), inDuels: 'withFood', tripsPerFood: 0.7 },
  shield: { load: () => import('./shield/rule.ts'), inDuels: 'withFood', tripsPerFood: 1.3, places: [] },
  lace: { load: () => import('./lace/rule.ts') },
  veil: { load: () => import('./veil/rule.ts') },
  dark: { load: () => import('./dark/rule.ts'), inDuels: 'blinds' },
  arrows: { load: () => import('./arrows/rule.ts'), inDuels: 'solo', places: ['arrow'] },
  poison: { load: () => import('./poison/rule.ts'), inDuels: 'solo' },
  mines: { load: () => import('./mines/rule.ts'), inDuels: 'withFood' },
  bridges: { load: () => import('./bridges/rule.ts'), inDuels: 'withFood', places: ['bridge'] },
  lanes: { load: () => import('./lanes/rule.ts'), inDuels: 'withFood' },
  hedge: { load: () => import('./hedge/rule.ts') },
  rival: { load: () => import('./rival/rule.ts'), needsRival: true },
  gravity: {
    load: () => import('./gravity/rule.ts'),
    needsPlacedItems: true,
    clashes: ['wrap'],
    places: ['thorns'],
  },
  peaceful: {
    load: () => import('./peaceful/rule.ts'),
    inDuels: 'endless',
    clashes: ['lace', 'mines'],
    revisedWith: ['peaceful'],
    cannotBeLost: true,
  },
} as const satisfies Record<string, Entry<string>>;

export type ModifierName = keyof typeof TABLE;

type ItemsOf<Name extends ModifierName> =
  Awaited<ReturnType<(typeof TABLE)[Name]['load']>> extends { items: infer Items } ? Items : {};
type FieldsOf<Traits> = Traits extends { fields: infer Fields } ? Fields : unknown;
type Members<Items> = {
  [Kind in keyof Items]: Readonly<{ kind: Kind; cell: Cell } & FieldsOf<Items[Kind]>>;
}[keyof Items];

/** Any item that a modifier declares. */
export type ModifierItem = { [Name in ModifierName]: Members<ItemsOf<Name>> }[ModifierName];

/** The kinds of item that one modifier declares, or only those of some natures. */
export type KindOf<Name extends ModifierName, Of = Nature> = ModifierItem['kind'] &
  keyof {
    [Kind in keyof ItemsOf<Name> as ItemsOf<Name>[Kind] extends { nature: Of } ? Kind : never]: true;
  };

/** A field that must be given, unless its table `T` would be empty. */
export type Needs<Field extends string, T> = [keyof T] extends [never] ? unknown : Record<Field, T>;
