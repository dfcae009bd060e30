import { translated } from '../../../shell/i18n/translate.ts';
import { ALL_MODIFIER_NAMES, type Clash } from '../rules/modifiers.ts';
import type { KindOf, ModifierName, Needs, TABLE } from './table.ts';

type ClashOf<Line> = Line extends { clashes: readonly string[] } ? Line['clashes'][number] : never;
type Reasons<Name extends ModifierName> = Record<ClashOf<(typeof TABLE)[Name]>, string>;
/** What a crash into each solid item is called: `null` if the rule makes it a `hazard`, which has its own words. */
type Crashes<Name extends ModifierName> = Record<KindOf<Name, 'fixed' | 'movable'>, string | null>;
type Label = { name: string; about: string };

export type Words<N extends ModifierName> = Label &
  Needs<'clashes', Reasons<N>> &
  Needs<'crashes', Crashes<N>>;
type AnyWords = Label & { clashes?: Record<string, string>; crashes?: Record<string, string | null> };

const FILES = import.meta.glob<AnyWords>('./*/words.ts', { eager: true, import: 'words' });
const english = Object.fromEntries(ALL_MODIFIER_NAMES.map((name) => [name, FILES[`./${name}/words.ts`]]));

export const modifierWords = translated('modifierWords', english as Record<ModifierName, AnyWords>);

export const explainClash = ([a, b]: Clash) =>
  [modifierWords[a].name, modifierWords[b].name, modifierWords[b].clashes![a]!] as const;

export const crashWords = (kind: string) =>
  Object.values(modifierWords)
    .map(({ crashes }) => crashes?.[kind])
    .find(Boolean);
