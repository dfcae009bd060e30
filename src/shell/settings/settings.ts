import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { createSlot } from '../../platform/storage.ts';
import { LANGUAGES, type Language, browserLanguage } from '../i18n/translate.ts';
import { THEME_NAMES } from '../themes.ts';

export const CONTROL_LAYOUTS = ['centre', 'left', 'right', 'twoButtons', 'swipe'] as const;
export const MOTIONS = ['system', 'reduced', 'full'] as const;
export const SWIPE_PX = { min: 8, max: 48 };

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** A value that this release does not know falls back alone, and stays stored. */
const settingsSchema = v.object({
  theme: v.fallback(v.picklist(THEME_NAMES), 'system'),
  pattern: v.fallback(v.string(), 'crescent'),
  fruit: v.fallback(v.string(), 'persimmon'),
  volume: v.fallback(between(0, 100), 70),
  vibration: v.fallback(v.boolean(), true),
  swipePx: v.fallback(between(SWIPE_PX.min, SWIPE_PX.max), 16),
  controls: v.fallback(v.picklist(CONTROL_LAYOUTS), 'centre'),
  motion: v.fallback(v.picklist(MOTIONS), 'system'),
  language: v.fallback(v.picklist(['system', ...LANGUAGES]), 'system'),
  /** For each key that has been moved, the key that now does its job. */
  keys: v.fallback(v.record(v.string(), v.string()), {}),
  /** Hints and offers that are made only once. */
  seen: v.fallback(v.array(v.string()), []),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

/** `changes` counts how often each setting has changed, so that two tabs can tell whose value is the later. */
export const storedSettingsSchema = v.looseObject({ changes: v.optional(v.record(v.string(), v.number())) });
export type StoredSettings = v.InferOutput<typeof storedSettingsSchema>;

export const settingsIn = (stored: StoredSettings): Settings => v.parse(settingsSchema, stored);
export const DEFAULT_SETTINGS = settingsIn({});

const slot = createSlot('settings', storedSettingsSchema);
let known: StoredSettings = slot.read() ?? {};

export const settings = signal(settingsIn(known));

/** What is stored, with any change from this tab that another has written over, or that the browser refused. */
export function storedSettings(): StoredSettings {
  const stored = slot.read() ?? known;
  const merged: StoredSettings = { ...stored, changes: { ...stored.changes } };
  for (const [name, count] of Object.entries(known.changes ?? {})) {
    if (count > (stored.changes?.[name] ?? 0)) [merged[name], merged.changes![name]] = [known[name], count];
  }
  return merged;
}

export function changeSettings(change: Partial<Settings>): void {
  known = { version: 1, ...storedSettings(), ...change };
  for (const name of Object.keys(change)) known.changes![name] = (known.changes![name] ?? 0) + 1;
  if (JSON.stringify(known) !== JSON.stringify(slot.read())) slot.write(known);
  settings.value = settingsIn(known);
}

export const chosenLanguage = ({ language }: Settings): Language =>
  language === 'system' ? browserLanguage() : language;

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (!key?.endsWith('/settings')) return;
    // Format 1 keeps no counts, and writes every setting as its tab has it.
    if (!slot.read()?.changes) known = {};
    changeSettings({});
  });
}

/** True the first time it is asked about `name` on this device. */
export function isFirstTime(name: string): boolean {
  const { seen } = settings.peek();
  if (seen.includes(name)) return false;
  changeSettings({ seen: [...seen, name] });
  return true;
}
