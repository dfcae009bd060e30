import { computed, effect, signal } from '@preact/signals-core';
import { mediaSignal } from '../platform/media.ts';
import { settings } from './settings/settings.ts';
import type { ThemeName } from './themes.ts';

const prefersNight = mediaSignal('(prefers-color-scheme: dark)');
const prefersContrast = mediaSignal('(prefers-contrast: more)');
const prefersStillness = mediaSignal('(prefers-reduced-motion: reduce)');

/** Set by a game that has a look of its own. */
export const gameTheme = signal<ThemeName | undefined>(undefined);

export const systemTheme = computed<ThemeName>(() => {
  if (prefersContrast.value) return 'contrast';
  return prefersNight.value ? 'night' : 'light';
});

export const playerTheme = computed(() =>
  settings.value.theme === 'system' ? systemTheme.value : settings.value.theme,
);
export const theme = computed(() => gameTheme.value ?? playerTheme.value);

export const reducedMotion = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? prefersStillness.value : motion === 'reduced';
});

export function applyAppearance(isPageShown: () => boolean): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = isPageShown() ? playerTheme.value : theme.value;
    root.dataset.controls = settings.value.controls;
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
}
