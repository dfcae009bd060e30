import { computed, effect, signal } from '@preact/signals-core';
import { mediaSignal } from '../platform/media.ts';
import { defineSetting, isOneOf, settings } from './settings/settings.ts';
import { THEME_NAMES, type ThemeName, readPalette } from './themes.ts';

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

export const reducedMotion = computed(() => {
  const motion = settings.motion.value;
  return motion === 'system' ? prefersStillness.value : motion === 'reduced';
});

export function applyAppearance(isPageShown: () => boolean): void {
  const root = document.documentElement;
  effect(() => {
    const shown = isPageShown() ? playerTheme.value : theme.value;
    root.dataset.theme = shown;
    // The browser's own bar goes on from the banner.
    for (const bar of document.querySelectorAll<HTMLMetaElement>('[name=theme-color]'))
      bar.content = readPalette(shown).pine;
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
}
