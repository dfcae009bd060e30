import { type GenericSchema, safeParse } from 'valibot';

/** Entries of one shape, kept under keys that start with the table's name. */
export interface Table<T> {
  readonly name: string;
  readonly schema: GenericSchema<unknown, T>;
}

type Named = Pick<Table<unknown>, 'name'>;
export type Key = [table: string, key: string];

/** The reading half of an IndexedDB store. */
export interface Source {
  get(key: Key): Promise<unknown>;
  getAll(range: IDBKeyRange): Promise<unknown[]>;
  getAllKeys(range: IDBKeyRange): Promise<IDBValidKey[]>;
}

/** Where an entry that cannot be read goes if its key is needed. Its key there is `table/key/time`. */
export const SET_ASIDE = { name: 'damaged' };

/**
 * Reads a store, and gathers changes to it, which later reads see. An entry that fails its schema may be
 * a newer release's, so it is skipped and left as it is.
 */
export class Transaction {
  /** By table, then key. A deletion is `undefined`. */
  readonly changes = new Map<string, Map<string, unknown>>();
  private readonly unreadable = new Map<string, unknown>();
  private readonly source: Source;

  constructor(source: Source) {
    this.source = source;
  }

  async get<T>(table: Table<T>, key: string): Promise<T | undefined> {
    const changed = this.changes.get(table.name);
    const value = changed?.has(key) ? changed.get(key) : await this.source.get([table.name, key]);
    return this.check(table, key, value);
  }

  /** The entries whose keys start with `prefix`, in key order. */
  async all<T>(table: Table<T>, prefix = ''): Promise<Map<string, T>> {
    const entries = new Map<string, T>();
    for (const [key, stored] of await this.entries(table, prefix)) {
      const value = this.check(table, key, stored);
      if (value !== undefined) entries.set(key, value);
    }
    return entries;
  }

  /** As they are stored, readable or not. */
  async entries({ name }: Named, prefix = ''): Promise<[key: string, value: unknown][]> {
    const range = IDBKeyRange.bound([name, prefix], [name, `${prefix}\uffff`]);
    const [keys, values] = await Promise.all([this.source.getAllKeys(range), this.source.getAll(range)]);
    const stored = (keys as Key[]).map(([, key], index) => [key, values[index]] as const);
    return [...new Map([...stored, ...(this.changes.get(name) ?? [])])]
      .filter(([key, value]) => value !== undefined && key.startsWith(prefix))
      .toSorted(([a], [b]) => (a < b ? -1 : 1));
  }

  put<T>(table: Table<T>, key: string, value: T): void {
    const path = `${table.name}/${key}`;
    if (this.unreadable.has(path)) this.setAside(table, key, this.unreadable.get(path));
    this.unreadable.delete(path);
    this.change(table, key, value);
  }

  delete(table: Named, key: string): void {
    this.change(table, key, undefined);
  }

  async deleteAll(table: Named, prefix: string): Promise<void> {
    for (const [key] of await this.entries(table, prefix)) this.delete(table, key);
  }

  /** Keeps a value where nothing will overwrite it, for a release that can use it. */
  setAside({ name }: Named, key: string, value: unknown): void {
    this.change(SET_ASIDE, `${name}/${key}/${Date.now()}`, value);
  }

  private change({ name }: Named, key: string, value: unknown): void {
    this.changes.set(name, (this.changes.get(name) ?? new Map()).set(key, value));
  }

  private check<T>(table: Table<T>, key: string, value: unknown): T | undefined {
    if (value === undefined) return undefined;
    const result = safeParse(table.schema, value);
    if (result.success) return result.output;
    this.unreadable.set(`${table.name}/${key}`, value);
    return undefined;
  }
}
