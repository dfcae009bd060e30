/**
 * Where a level goes in the database, whether it comes from the editor, another tab or a backup. A change
 * takes the place of the one that it came from. Two that have diverged are both kept, as `ID` and `ID-2`.
 */
import type { Table, Transaction } from '../../../../platform/transaction.ts';
import { type Version, includes, join } from '../../../../shell/saves/version.ts';
import { isSameDrawing, isSameSetup } from '../draft/draft-history.ts';
import type { Draft } from '../draft/draft.ts';
import { type KeptLevel, keptLevelSchema } from './level-schema.ts';

export type LevelEntry = readonly [id: string, kept: KeptLevel];

export const levels: Table<KeptLevel> = { name: 'level', schema: keptLevelSchema };

/** What the ids of a level's diverged versions have in common. */
export const familyOf = (id: string) => id.replace(/-\d+$/, '');

/** A level with no version is known to come from no other. Its time only tells it apart. */
export const versionOf = ({ version, at }: KeptLevel): Version => version ?? { [at]: 1 };

const isSameWork = (a: Draft, b: Draft) => a.name === b.name && isSameDrawing(a, b);

/** A won test is no change to a level, so it raises no version. The quickest on a setup is kept. */
export function withTestWin(kept: KeptLevel, { setup, bestSteps }: Omit<Draft, 'name'>): KeptLevel {
  const { draft } = kept;
  const isBest = bestSteps && bestSteps < (draft.bestSteps ?? Infinity) && isSameSetup(draft.setup, setup);
  return isBest ? { ...kept, draft: { ...draft, bestSteps } } : kept;
}

/** Gives the entry that now holds this work, or what it has since become. */
export async function fileLevel(store: Transaction, [id, theirs]: LevelEntry): Promise<LevelEntry> {
  const family = [...(await store.all(levels, familyOf(id)))].filter(
    ([other]) => familyOf(other) === familyOf(id),
  );
  const version = versionOf(theirs);
  const find = (matches: (mine: KeptLevel) => boolean) => family.find(([, mine]) => matches(mine));
  const put = (key: string, kept: KeptLevel, before?: KeptLevel): LevelEntry => {
    if (kept !== before) store.put(levels, key, kept);
    return [key, kept];
  };

  const later = find((mine) => includes(versionOf(mine), version));
  if (later) return put(later[0], withTestWin(later[1], theirs.draft), later[1]);
  const earlier = find((mine) => includes(version, versionOf(mine)));
  if (earlier) return put(earlier[0], withTestWin(theirs, earlier[1].draft));
  const same = find((mine) => isSameWork(mine.draft, theirs.draft));
  if (same)
    return put(same[0], {
      ...withTestWin(same[1], theirs.draft),
      version: join(versionOf(same[1]), version),
    });
  return put(await freeId(store, id), theirs);
}

/** An id is also taken by a level that this release cannot read. */
async function freeId(store: Transaction, wanted: string): Promise<string> {
  const taken = new Map(await store.entries(levels, familyOf(wanted)));
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${familyOf(wanted)}-${copy}`;
  return id;
}
