import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { type GenericSchema, safeParse } from 'valibot';
import { cannotSave } from './storage.ts';

/** The format of everything in the database. A release that changes it migrates in `upgrade`. */
const FORMAT_VERSION = 1;
const STORE = 'entries';

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

/** Entries of one shape, kept under keys that start with the table's name. */
export interface Table<T> {
  readonly name: string;
  readonly schema: GenericSchema<unknown, T>;
}

export class Transaction {
  constructor(private readonly store: Store) {}

  async get<T>(table: Table<T>, key: string): Promise<T | undefined> {
    const value: unknown = await this.store.get([table.name, key]);
    return value === undefined ? undefined : this.check(table, key, value);
  }

  /** The entries whose keys start with `prefix`, in key order. */
  async all<T>(table: Table<T>, prefix = ''): Promise<Map<string, T>> {
    const range = rangeOf(table, prefix);
    const [keys, values] = await Promise.all([this.store.getAllKeys(range), this.store.getAll(range)]);
    const entries = new Map<string, T>();
    for (const [index, [, key]] of (keys as [string, string][]).entries()) {
      const value = this.check(table, key, values[index]);
      if (value !== undefined) entries.set(key, value);
    }
    return entries;
  }

  async has(table: Pick<Table<unknown>, 'name'>, prefix: string): Promise<boolean> {
    return (await this.store.count(rangeOf(table, prefix))) > 0;
  }

  put<T>(table: Table<T>, key: string, value: T): void {
    this.store.put(value, [table.name, key]).catch(leaveToTransaction);
  }

  delete(table: Table<unknown>, key: string): void {
    this.store.delete([table.name, key]).catch(leaveToTransaction);
  }

  deleteAll(table: Table<unknown>, prefix: string): void {
    this.store.delete(rangeOf(table, prefix)).catch(leaveToTransaction);
  }

  /** Moves an entry that cannot be used to where nothing will overwrite it. */
  setAside(table: Table<unknown>, key: string, value: unknown): void {
    this.store.put(value, ['damaged', `${table.name}/${key}/${Date.now()}`]).catch(leaveToTransaction);
    this.delete(table, key);
  }

  private check<T>(table: Table<T>, key: string, value: unknown): T | undefined {
    const result = safeParse(table.schema, value);
    if (result.success) return result.output;
    this.setAside(table, key, value);
    return undefined;
  }
}

const rangeOf = ({ name }: { name: string }, prefix: string) =>
  IDBKeyRange.bound([name, prefix], [name, `${prefix}\uffff`]);

/** A failed write also fails its transaction, which is where it is handled. */
const leaveToTransaction = () => {};

let connection: Promise<IDBPDatabase> | undefined;

/**
 * Does all of the work or none of it, and never at the same time as another tab. The work may
 * await nothing but the transaction. Gives `undefined` if the browser refuses.
 */
export async function transact<T>(
  work: (transaction: Transaction) => T | Promise<T>,
): Promise<T | undefined> {
  try {
    connection ??= openDB('papercoil', FORMAT_VERSION, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: () => void connection?.then((database) => database.close()),
    });
    const { store, done } = (await connection).transaction(STORE, 'readwrite');
    const [result] = await Promise.all([work(new Transaction(store)), done]);
    return result;
  } catch (error) {
    console.warn(error);
    // Safari drops the connection of a page that has been in the background.
    connection = undefined;
    cannotSave.value = true;
    return undefined;
  }
}
