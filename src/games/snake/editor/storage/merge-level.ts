/**
 * Where a level goes in the database, whether it comes from the editor, another tab or a backup. A change
 * takes the place of the one that it came from. Two that have diverged are both kept, as `ID` and `ID-2`.
 */
import type { Table, Transaction } from '../../../../platform/transaction.ts';
import { type Version, includes, join } from '../../../../shell/saves/version.ts';
import { isSameDrawing, isSameSetup } from '../draft/draft-history.ts';
import type { Draft } from '../draft/draft.ts';
import { type StoredLevel, storedLevelSchema } from './level-schema.ts';

export type LevelEntry = readonly [id: string, stored: StoredLevel];

export const levels: Table<StoredLevel> = { name: 'level', schema: storedLevelSchema };

/** What the ids of a level's diverged versions have in common. */
export const familyOf = (id: string) => id.replace(/-\d+$/, '');

/** A level stored before there were versions descends from no other: its time stands in as its only writer. */
export const versionOf = ({ version, at }: StoredLevel): Version => version ?? { [at]: 1 };

const isSameWork = (a: Draft, b: Draft) => a.name === b.name && isSameDrawing(a, b);

/** A won test is no change to a level, so it raises no version. The quickest on a setup is kept. */
export function withTestWin(stored: StoredLevel, { setup, bestSteps }: Omit<Draft, 'name'>): StoredLevel {
  const { draft } = stored;
  const isBest = bestSteps && bestSteps < (draft.bestSteps ?? Infinity) && isSameSetup(draft.setup, setup);
  return isBest ? { ...stored, draft: { ...draft, bestSteps } } : stored;
}

/** Gives the entry that now holds this work, or what it has since become. */
export async function mergeLevel(store: Transaction, [id, theirs]: LevelEntry): Promise<LevelEntry> {
  const familyId = familyOf(id);
  const family = [...(await store.all(levels, familyId))].filter(([other]) => familyOf(other) === familyId);
  const version = versionOf(theirs);
  const find = (matches: (mine: StoredLevel) => boolean) => family.find(([, mine]) => matches(mine));
  const put = (key: string, stored: StoredLevel, before?: StoredLevel): LevelEntry => {
    if (stored !== before) store.put(levels, key, stored);
    return [key, stored];
  };

  const later = find((mine) => includes(versionOf(mine), version));
  if (later) return put(later[0], withTestWin(later[1], theirs.draft), later[1]);
  const earlier = find((mine) => includes(version, versionOf(mine)));
  if (earlier) return put(earlier[0], withTestWin(theirs, earlier[1].draft));
  const same = find((mine) => isSameWork(mine.draft, theirs.draft));
  if (!same) return put(await freeId(store, id), theirs);
  const joined = join(versionOf(same[1]), version);
  return put(same[0], { ...withTestWin(same[1], theirs.draft), version: joined });
}

/** An id is also taken by a level that this release cannot read. */
async function freeId(store: Transaction, wanted: string): Promise<string> {
  const taken = new Map(await store.entries(levels, familyOf(wanted)));
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${familyOf(wanted)}-${copy}`;
  return id;
}
