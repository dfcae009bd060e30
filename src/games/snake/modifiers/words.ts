import { translated } from '../../../shell/i18n/translate.ts';
import { ALL_MODIFIER_NAMES, type Clash } from '../rules/modifiers.ts';
import type { KindOf, ModifierName, Needs, TABLE } from './table.ts';

type ClashOf<Line> = Line extends { clashes: readonly string[] } ? Line['clashes'][number] : never;
type Reasons<Name extends ModifierName> = Record<ClashOf<(typeof TABLE)[Name]>, string>;
/** Says what ended a run. `who` is the snake that crashed, unless that was the player's own. */
export type CrashLine = (who?: string) => string;
/** Every solid item needs one. */
type Crashes<Name extends ModifierName> = Record<KindOf<Name, 'fixed' | 'movable'>, CrashLine>;
type Label = {
  name: string;
  about: string;
  /** In place of `about`, if that is not true of placed items. */
  aboutPlaced?: string;
  /** By the kind of item, or by the cause that the rule blames. */
  crashes?: Record<string, CrashLine>;
  /** Whole lines for a result, by the names that the rule's `ending` gives. */
  endings?: Record<string, string>;
  /** What to call the snake that it adds. */
  otherSnake?: string;
};

export type Words<N extends ModifierName> = Label &
  Needs<'clashes', Reasons<N>> &
  Needs<'crashes', Crashes<N>>;
type AnyWords = Label & { clashes?: Record<string, string> };

const FILES = import.meta.glob<AnyWords>('./*/words.ts', { eager: true, import: 'words' });
const english = Object.fromEntries(ALL_MODIFIER_NAMES.map((name) => [name, FILES[`./${name}/words.ts`]]));

export const modifierWords = translated('modifierWords', english as Record<ModifierName, AnyWords>);

export const explainClash = ([a, b]: Clash) =>
  [modifierWords[a].name, modifierWords[b].name, modifierWords[b].clashes![a]!] as const;

export const crashWords = (kind: string) =>
  Object.values(modifierWords)
    .map(({ crashes }) => crashes?.[kind])
    .find(Boolean);
