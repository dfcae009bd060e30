import { computed, effect, signal } from '@preact/signals-core';
import { mediaSignal } from '../platform/media.ts';
import { page } from './router.ts';
import { defineSetting, isOneOf, settings } from './settings/settings.ts';
import { THEME_NAMES, type ThemeName } from './themes.ts';

const prefersNight = mediaSignal('(prefers-color-scheme: dark)');
const prefersContrast = mediaSignal('(prefers-contrast: more)');
const prefersStillness = mediaSignal('(prefers-reduced-motion: reduce)');

export const themeSetting = defineSetting<ThemeName>('theme', 'system', isOneOf(['system', ...THEME_NAMES]));

/** Set by a game that has a look of its own. */
export const gameTheme = signal<ThemeName | undefined>(undefined);

export const systemTheme = computed<ThemeName>(() => {
  if (prefersContrast.value) return 'contrast';
  return prefersNight.value ? 'night' : 'light';
});

export const playerTheme = computed(() =>
  themeSetting.value === 'system' ? systemTheme.value : themeSetting.value,
);
export const theme = computed(() => gameTheme.value ?? playerTheme.value);
/** A page keeps the player's theme, even over a game that has its own. */
export const shownTheme = computed(() => (page.value ? playerTheme.value : theme.value));

export const reducedMotion = computed(() => {
  const motion = settings.motion.value;
  return motion === 'system' ? prefersStillness.value : motion === 'reduced';
});

export function applyAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = shownTheme.value;
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
}
