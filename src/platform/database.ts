/** IndexedDB, which browsers block, fill up and disconnect. Work given to it may await only its transaction, and may be run again. */
import { type IDBPDatabase, openDB } from 'idb';
import { createEmitter } from './emitter.ts';
import { StorageError, cannotSave, hasUnstoredWrites } from './storage.ts';
import { type Source, Transaction } from './transaction.ts';

const NAME = 'papercoil';
const STORE = 'entries';
/** Safari drops the connection of a page that has been in the background. */
const MOST_TRIES = 3;
/** These mean that we asked for something wrong, not that the browser failed. */
const OUR_MISTAKES = ['DataCloneError', 'DataError'];

type Work<T> = (store: Transaction) => T | Promise<T>;

const NOTHING_STORED: Source = {
  get: async () => undefined,
  getAll: async () => [],
  getAllKeys: async () => [],
};

/** Names the tables that this tab or another has changed. */
export const tableChanges = createEmitter<string[]>();
const otherTabs = new BroadcastChannel(NAME);
otherTabs.addEventListener('message', ({ data }) => tableChanges.emit(data));

/** Writes that the browser refused. They go ahead of each later read and write, until it takes them. */
const waiting = new Map<unknown, Work<unknown>>();
let connection: Promise<IDBPDatabase | 'blocked'> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Works even with storage full. Rejects with a `StorageError` if the browser fails: that is not "nothing there". */
export const read = <T>(work: Work<T>) => inTurn(() => transact('readonly', work));

/** Does all of the work or, rejecting with a `StorageError`, none of it. */
export const writeOrFail = <T>(work: Work<T>) => inTurn(() => transact('readwrite', work));

/**
 * Does all of the work, now or once the browser allows. Until then this tab reads as if it had been done, and
 * later work under the same `name` takes its place. There is no result only if reading fails too.
 */
export function write<T>(work: Work<T>, name: unknown = work): Promise<{ isStored: boolean; result?: T }> {
  return inTurn(async () => {
    waiting.delete(name);
    try {
      return { isStored: true, result: await transact('readwrite', work) };
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      const result = await transact('readonly', work).catch(() => undefined);
      waiting.set(name, work);
      cannotSave.value = hasUnstoredWrites.value = true;
      return { isStored: false, result };
    }
  });
}

export function retryWaitingWrites(): void {
  if (waiting.size > 0) void write(() => {}, retryWaitingWrites);
}

function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

async function transact<T>(mode: 'readonly' | 'readwrite', work: Work<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await transactOnce(mode, work);
    } catch (error) {
      if (!(error instanceof DOMException) || OUR_MISTAKES.includes(error.name)) throw error;
      if (tries === MOST_TRIES || error.name === 'QuotaExceededError') throw new StorageError(error.name);
      connection?.then((database) => database === 'blocked' || database.close()).catch(() => {});
      connection = undefined;
    }
  }
}

async function transactOnce<T>(mode: 'readonly' | 'readwrite', work: Work<T>): Promise<T> {
  const database = await (connection ??= connect());
  const transaction = database === 'blocked' ? undefined : database.transaction(STORE, mode);
  // If this fails, so does a request below, which reports it.
  transaction?.done.catch(() => {});
  const store = new Transaction(transaction?.store ?? NOTHING_STORED);
  for (const earlier of waiting.values()) await earlier(store);
  const result = await work(store);
  if (mode === 'readonly') return result;
  if (!transaction) throw new StorageError('SecurityError');

  try {
    const { store: target } = transaction;
    for (const [table, changes] of store.changes) {
      for (const [key, value] of changes) {
        const request = value === undefined ? target.delete!([table, key]) : target.put!(value, [table, key]);
        request.catch(() => {});
      }
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await transaction.done;
  waiting.clear();
  hasUnstoredWrites.value = false;
  const tables = [...store.changes.keys()];
  otherTabs.postMessage(tables);
  tableChanges.emit(tables);
  return result;
}

async function connect(): Promise<IDBPDatabase | 'blocked'> {
  try {
    const database = await openDB(NAME, 1, {
      upgrade: (created) => created.createObjectStore(STORE),
      blocking: () => database.close(),
    });
    return database;
  } catch (error) {
    // Only a browser that lets the page store nothing at all is known to hold nothing.
    if (error instanceof DOMException && error.name !== 'SecurityError') throw error;
    cannotSave.value = true;
    return 'blocked';
  }
}
