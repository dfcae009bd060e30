import { signal } from '@preact/signals-core';
import { type GenericSchema, parse } from 'valibot';

/** Becomes true once the browser has refused to keep something. */
export const cannotSave = signal(false);

/** One small value in `localStorage`: there before the first frame, and written even as the page closes. */
export interface Slot<T> {
  read(): T | undefined;
  write(value: T): void;
  clear(): void;
}

export function createSlot<T>(name: string, schema: GenericSchema<unknown, T>): Slot<T> {
  const key = `papercoil/${name}`;
  return {
    read: () =>
      unlessRefused(() => {
        const text = localStorage.getItem(key);
        try {
          return text === null ? undefined : parse(schema, JSON.parse(text));
        } catch {
          localStorage.setItem(`papercoil/damaged/${name}/${Date.now()}`, text!);
          localStorage.removeItem(key);
          return undefined;
        }
      }),
    write: (value) => unlessRefused(() => localStorage.setItem(key, JSON.stringify(value))),
    clear: () => unlessRefused(() => localStorage.removeItem(key)),
  };
}

function unlessRefused<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    cannotSave.value = true;
    return undefined;
  }
}
