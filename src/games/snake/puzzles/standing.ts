/** Where the player stands in the puzzles. */
import { readSaves } from '../../../shell/saves/finding.ts';
import { listSaves } from '../../../shell/saves/saved-games.ts';
import { linkTo, nextUnsolved, sealKeyOf } from './packs/pack-puzzle.ts';
import { PACKED_PUZZLES, type PackedPuzzle } from './packs/packs.ts';
import { kind } from './storage/saves.ts';
import { type Seals, seals } from './storage/seals.ts';

export interface Standing {
  readonly seals: Seals;
  /** The links of puzzles that were left part of the way through. */
  readonly unfinished: ReadonlySet<string>;
  /** Of the eighty: the one last played if it is unsolved, or else the next that is. */
  readonly next: PackedPuzzle | undefined;
}

export function stateOf({ seals: held, unfinished }: Standing, sealKey: string, link: string) {
  const seal = held.get(sealKey);
  if (seal) return seal.isGold ? 'gold' : 'solved';
  return unfinished.has(link) ? 'unfinished' : 'unsolved';
}

export const readStanding = (): Promise<Standing> =>
  readSaves([kind], async (store) => {
    const [held, saves] = [await store.all(seals), await listSaves(store, [kind])];
    const playedAt = (puzzle: PackedPuzzle) =>
      held.get(sealKeyOf(puzzle))?.run.at ?? saves.find(({ link }) => link === linkTo(puzzle))?.at ?? 0;
    const last = PACKED_PUZZLES.reduce((latest, each) => (playedAt(each) > playedAt(latest) ? each : latest));
    return {
      seals: held,
      unfinished: new Set(saves.map(({ link }) => link)),
      next: nextUnsolved(held, last.number - 1),
    };
  });
