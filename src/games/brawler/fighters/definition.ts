import type { Moves } from '../rules/move.ts';
import type { Stats } from '../rules/setup.ts';
import type { Colour } from '../view/puppets/parts/part.ts';
import type { Rig } from '../view/puppets/rig.ts';
import type { Pose } from './moves.ts';

export interface FighterDefinition {
  readonly stats: Stats;
  readonly moves: Moves<Pose>;
  readonly rig: Rig;
  /** A soldier has a `tip`, shown when he is first met. A hero has a `style` and an `ending`. */
  readonly words: Readonly<{ name: string; tip?: string; style?: string; ending?: string }>;
  /** The colour behind its portrait, if not indigo. */
  readonly backdrop?: Colour;
}
