import { translated } from '../../../shell/i18n/translate.ts';
import type { Moves } from '../rules/move.ts';
import type { Stats } from '../rules/setup.ts';
import type { FighterKind } from '../rules/state.ts';
import type { Colour } from '../view/colours.ts';
import type { Rig } from '../view/puppets/rig.ts';
import { archer } from './archer/index.ts';
import { huang } from './huang/index.ts';
import type { Pose } from './moves.ts';
import { shieldBearer } from './shield-bearer/index.ts';
import { spearman } from './spearman/index.ts';
import { sun } from './sun/index.ts';
import { swordsman } from './swordsman/index.ts';
import { xiahouShang } from './xiahou-shang/index.ts';
import { xiahou } from './xiahou/index.ts';
import { zhangHe } from './zhang-he/index.ts';

export interface FighterDefinition {
  readonly stats: Stats;
  readonly moves: Moves<Pose>;
  readonly rig: Rig;
  /** A foe has a `tip`, shown when he is first met. A hero has a `style` and an `ending`. */
  readonly words: Readonly<{ name: string; tip?: string; style?: string; ending?: string }>;
  /** The colour behind its portrait, if not indigo. */
  readonly backdrop?: Colour;
}

/** The title page lists the soldiers in this order. */
export const FIGHTERS = {
  huang,
  sun,
  swordsman,
  spearman,
  archer,
  shieldBearer,
  xiahouShang,
  zhangHe,
  xiahou,
};

const definitions: Readonly<Record<FighterKind, FighterDefinition>> = FIGHTERS;
export const definitionOf = (kind: FighterKind) => definitions[kind]!;

const tableOf = <Field extends keyof FighterDefinition>(field: Field) =>
  Object.fromEntries(Object.entries(definitions).map(([kind, fighter]) => [kind, fighter[field]]));

export const MOVES = tableOf('moves');

type Words = { [Kind in keyof typeof FIGHTERS]: (typeof FIGHTERS)[Kind]['words'] };
export const fighterWords = translated('fighterWords', tableOf('words') as Words);
export const wordsOf = (kind: FighterKind): FighterDefinition['words'] => fighterWords[kind as keyof Words];
