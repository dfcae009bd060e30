import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { createSlot } from '../platform/storage.ts';
import { THEME_NAMES } from './themes.ts';
import { LANGUAGES, type Language, browserLanguage } from './words/language.ts';

export const CONTROL_LAYOUTS = ['centre', 'left', 'right', 'twoButtons', 'swipe'] as const;
export const MOTIONS = ['system', 'reduced', 'full'] as const;
export const SWIPE_PX = { min: 8, max: 48 };

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const settingsSchema = v.object({
  version: v.literal(1),
  theme: v.optional(v.picklist(THEME_NAMES), 'system'),
  pattern: v.optional(v.string(), 'crescent'),
  fruit: v.optional(v.string(), 'persimmon'),
  volume: v.optional(between(0, 100), 70),
  vibration: v.optional(v.boolean(), true),
  swipePx: v.optional(between(SWIPE_PX.min, SWIPE_PX.max), 16),
  controls: v.optional(v.picklist(CONTROL_LAYOUTS), 'centre'),
  motion: v.optional(v.picklist(MOTIONS), 'system'),
  language: v.optional(v.picklist(['system', ...LANGUAGES]), 'system'),
  /** For each key that has been moved, the key that now does its job. */
  keys: v.optional(v.record(v.string(), v.string()), {}),
  /** Hints and offers that are made only once. */
  seen: v.optional(v.array(v.string()), []),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

const slot = createSlot('settings', settingsSchema);

export const DEFAULT_SETTINGS = v.parse(settingsSchema, { version: 1 });
export const settings = signal(slot.read() ?? DEFAULT_SETTINGS);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  slot.write(settings.peek());
}

export function chosenLanguage(): Language {
  const { language } = settings.peek();
  return language === 'system' ? browserLanguage() : language;
}

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (key?.endsWith('/settings')) settings.value = slot.read() ?? settings.peek();
  });
}

/** True the first time it is asked about `name` on this device. */
export function isFirstTime(name: string): boolean {
  const { seen } = settings.peek();
  if (seen.includes(name)) return false;
  changeSettings({ seen: [...seen, name] });
  return true;
}
