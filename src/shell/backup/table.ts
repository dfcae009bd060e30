import type { Work } from '../../platform/slices.ts';
import type { Table, Transaction } from '../../platform/transaction.ts';

/** One kind of thing that a backup carries. */
export interface BackupTable<T = unknown> extends Table<T> {
  /** Absent for a table that only format 1 wrote. */
  read?(store: Transaction): Promise<Map<string, T>>;
  /** Whether an entry from outside is what it claims to be. */
  verify?(entry: T, key: string): Promise<Work<boolean>> | undefined;
  /** It looks into the `others`, and so waits until they are merged. */
  readonly mergesLast?: boolean;
  merge(store: Transaction, entries: Map<string, T>, others?: readonly BackupTable[]): Promise<void>;
  /** Brings back what was set aside outside the database. */
  recover?(): Promise<void>;
}

/** For a table in which an entry from a backup meets the one of the same key. */
export function backupOf<T>(table: Table<T>, better: (mine: T, theirs: T) => T): BackupTable<T> {
  return {
    ...table,
    read: (store) => store.all(table),
    async merge(store, entries) {
      await Promise.all(
        [...entries].map(async ([key, theirs]) => {
          const mine = await store.get(table, key);
          store.put(table, key, mine === undefined ? theirs : better(mine, theirs));
        }),
      );
    },
  };
}
