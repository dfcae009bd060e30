import type { ComponentChild } from 'preact';
import type { Suggestion } from '../../../shell/feature.ts';
import type { Setup } from '../rules/setup.ts';
import type { PackName } from './packs/packs.ts';
import type { Seals } from './storage/seals.ts';

export type Milestone = { readonly opens: PackName } | 'lastSeal';

/** A puzzle as it is played, wherever it came from. */
export interface Puzzle {
  /** Opens it, and names its saved game and its hints. */
  readonly link: string;
  /** From a link it is anyone's text, and is only ever shown as text. */
  readonly title: string;
  readonly setup: Setup;
  readonly par: number;
  /** The pack whose scene it is played in. */
  readonly scene?: PackName;
  /** What its seal is stored under. Without one, it keeps none. */
  readonly sealKey?: string;
  /** Whether its rules are spelled out, as they are not where a pack has taught them. */
  readonly explainsRules?: boolean;
  /** Moves that are already made when it opens. It is then only practice. */
  readonly opening?: string;
  /** The link that Share gives, if not its own. */
  readonly sharedLink?: string;
  /** One more button, beside the controls and on the card. */
  readonly button?: ComponentChild;
  /** Where to go once it is solved. */
  next(seals: Seals): Suggestion;
  /** What a seal here would bring about, given those held before it. */
  milestone?(before: Seals): Milestone | undefined;
  /** Days in a row, for a daily puzzle. */
  streak?(seals: Seals): number;
}
