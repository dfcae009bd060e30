/** One stored object, to which any module can add a setting. */
import { batch, computed, signal, untracked } from '@preact/signals-core';
import { createSlot } from '../../platform/storage.ts';
import { type Range, isWithin } from '../links/options.ts';

export type StoredSettings = Record<string, unknown> & {
  /** How often each setting has changed, so that two tabs can tell whose value is the later. */
  changes?: Record<string, number>;
};

export interface Setting<T> {
  /** Read in an effect or a component, it is followed like a signal's. */
  value: T;
}

const isObject = (value: unknown) => Object(value) === value;
export const isText = (value: unknown) => typeof value === 'string';
export const isOneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
export const isBetween = (range: Range) => (value: unknown) =>
  typeof value === 'number' && isWithin(value, range);

export const isStoredSettings = (json: unknown): json is StoredSettings =>
  isObject(json) && isObject((json as StoredSettings).changes ?? {});

const slot = createSlot('settings', isStoredSettings);
const known = signal<StoredSettings>(slot.read() ?? {});

export const DEFAULT_SETTINGS: StoredSettings = {};

/** A stored value that this release does not know falls back alone, and stays stored. */
export function defineSetting<T>(name: string, usual: T, isValid: (value: unknown) => boolean): Setting<T> {
  DEFAULT_SETTINGS[name] = usual;
  const current = computed(() => (isValid(known.value[name]) ? (known.value[name] as T) : usual));
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      changeSettings({ [name]: value });
    },
  };
}

export const MOTIONS = ['system', 'reduced', 'full'] as const;
export const VOLUMES = { min: 0, max: 100 };
export const SWIPE_PX = { min: 8, max: 48 };

export const settings = {
  volume: defineSetting('volume', 70, isBetween(VOLUMES)),
  vibration: defineSetting('vibration', true, isOneOf([true, false])),
  swipePx: defineSetting('swipePx', 16, isBetween(SWIPE_PX)),
  motion: defineSetting<(typeof MOTIONS)[number]>('motion', 'system', isOneOf(MOTIONS)),
  /** For each key that has been moved, the key that now does its job. */
  keys: defineSetting<Record<string, string>>(
    'keys',
    {},
    (keys) => isObject(keys) && Object.values(keys!).every(isText),
  ),
  /** Hints and offers that are made only once. */
  seen: defineSetting<string[]>('seen', [], Array.isArray),
};

/** What is stored, with any change from this tab that another has written over, or that the browser refused. */
export function storedSettings(): StoredSettings {
  const [mine, stored = mine] = [known.peek(), slot.read()];
  const merged: StoredSettings = { ...stored, changes: { ...stored.changes } };
  for (const [name, changes] of Object.entries(mine.changes ?? {})) {
    if (changes > (stored.changes?.[name] ?? 0))
      [merged[name], merged.changes![name]] = [mine[name], changes];
  }
  return merged;
}

export function changeSettings(change: Record<string, unknown>): void {
  const changed: StoredSettings = { version: 1, ...storedSettings(), ...change };
  for (const name of Object.keys(change)) changed.changes![name] = (changed.changes![name] ?? 0) + 1;
  if (JSON.stringify(changed) !== JSON.stringify(slot.read())) slot.write(changed);
  known.value = changed;
}

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (!key?.endsWith('/settings')) return;
    batch(() => {
      // Format 1 keeps no counts, and writes every setting as its tab has it.
      if (!slot.read()?.changes) known.value = {};
      changeSettings({});
    });
  });
}

/** True the first time it is asked about `name` on this device. */
export function isFirstTime(name: string): boolean {
  const seen = untracked(() => settings.seen.value);
  if (!seen.includes(name)) settings.seen.value = [...seen, name];
  return !seen.includes(name);
}
