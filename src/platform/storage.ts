import { signal } from '@preact/signals-core';

/** Becomes true once the browser has refused to keep something. */
export const cannotSave = signal(false);
/** True while some work is only in this page's memory, which a reload would lose. */
export const hasUnstoredWrites = signal(false);

/** The browser failed to read or write. The message is its name for the failure. */
export class StorageError extends Error {}

/**
 * One small value in `localStorage`: there before the first frame, and written even as the page closes.
 * A value that cannot be read may be a newer release's. It stays until the slot is needed, and is then set aside.
 */
export interface Slot<T> {
  read(): T | undefined;
  write(value: T): void;
  clear(): void;
}

type Check<T> = (json: unknown) => json is T;

const PREFIX = 'papercoil/';

export function createSlot<T>(name: string, isValid: Check<T>): Slot<T> {
  const key = PREFIX + name;
  const stored = () => unlessRefused(() => localStorage.getItem(key));
  const read = () => {
    try {
      const json: unknown = JSON.parse(stored() ?? '');
      return isValid(json) ? json : undefined;
    } catch {
      return undefined;
    }
  };
  return {
    read,
    write: (value) =>
      unlessRefused(() => {
        if (stored() && read() === undefined)
          localStorage.setItem(`${PREFIX}damaged/${name}/${Date.now()}`, stored()!);
        localStorage.setItem(key, JSON.stringify(value));
      }),
    clear: () => unlessRefused(() => read() === undefined || localStorage.removeItem(key)),
  };
}

/** The slots whose names start with `prefix`. */
export const slotsAt = <T>(prefix: string, isValid: Check<T>) =>
  (unlessRefused(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => createSlot(key.slice(PREFIX.length), isValid));

/** What any release has set aside from the slot of this name. */
export const slotsSetAside = <T>(name: string, isValid: Check<T>) => slotsAt(`damaged/${name}/`, isValid);

export const countSlotsSetAside = () => slotsAt('damaged/', (json) => json !== undefined).length;

function unlessRefused<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    cannotSave.value = true;
    return undefined;
  }
}
