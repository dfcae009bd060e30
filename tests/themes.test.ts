import { expect, test } from 'vitest';
import { PRESETS } from '../src/games/snake/setups/presets.ts';
import { THEME_NAMES } from '../src/shell/themes.ts';

const RELEASED = ['light', 'night', 'contrast', 'beads', 'nibbles', 'console', 'grid'];

test('the released themes keep their names and their order', () => {
  expect(THEME_NAMES.filter((name) => RELEASED.includes(name))).toEqual(RELEASED);
});

test('every theme that a preset names has a file', () => {
  const named = Object.values(PRESETS).flatMap(({ playOptions }) => playOptions.theme ?? []);
  expect(THEME_NAMES).toEqual(expect.arrayContaining(named));
});

test.each(Object.entries(import.meta.glob('../src/locales/*/index.ts', { eager: true })))(
  '%s has a label for every theme',
  async (_, { loadOtherTables }) => {
    const tables = await loadOtherTables();
    expect(THEME_NAMES.filter((name) => !tables.lookWords.themes[name])).toEqual([]);
  },
);
