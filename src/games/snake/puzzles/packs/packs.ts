import type { Setup } from '../../rules/setup.ts';
import { rowsOf, setupOfRows } from '../../setups/picture.ts';
import { designs as canals } from './canals/designs.ts';
import { designs as cliffs } from './cliffs/designs.ts';
import { designs as clouds } from './clouds/designs.ts';
import type { Design } from './design.ts';
import { designs as garden } from './garden/designs.ts';
import { designs as harbour } from './harbour/designs.ts';
import { designs as market } from './market/designs.ts';
import { designs as moon } from './moon/designs.ts';
import { designs as palace } from './palace/designs.ts';

const DESIGNS = { garden, cliffs, market, palace, harbour, moon, canals, clouds };

export type PackName = keyof typeof DESIGNS;
export const PACK_NAMES = Object.keys(DESIGNS) as PackName[];

export interface PackedPuzzle {
  readonly pack: PackName;
  /** Its key among the pack's designs and names. */
  readonly id: string;
  /** From 1, through all the packs. */
  readonly number: number;
  readonly par: number;
  readonly setup: Setup;
}

export const PACKED_PUZZLES: readonly PackedPuzzle[] = PACK_NAMES.flatMap((pack) =>
  Object.entries<Design>(DESIGNS[pack]).map(([id, design]) => ({ pack, id, ...design })),
).map(({ pack, id, par, picture, rules }, index) => {
  let setup: Setup | undefined;
  return {
    pack,
    id,
    par,
    number: index + 1,
    // A list of all eighty needs no board.
    get setup() {
      return (setup ??= setupOfRows(rowsOf(picture), rules));
    },
  };
});

export const puzzlesOf = (pack: PackName) => PACKED_PUZZLES.filter((puzzle) => puzzle.pack === pack);
