import { signal } from '@preact/signals-core';
import { type Palette, THEMES, type ThemeName, readPalette } from '../../../shell/themes.ts';
import type { Art } from './art/art.ts';
import { PAPER_PARTS } from './art/paper-snake.ts';
import type { Pattern } from './art/patterns.ts';
import { SUNBURST } from './art/props.ts';
import type { Skin, SnakeTheme } from './art/skins.ts';
import { CRESCENT, PERSIMMON } from './art/usual.ts';

export interface Look {
  readonly skin: Skin;
  readonly palette: Palette;
}

export interface LookNames {
  readonly theme: ThemeName;
  readonly pattern: string;
  readonly fruit: string;
}

const wardrobe = signal<{ pattern: Record<string, Pattern>; fruit: Record<string, Art> }>({
  pattern: {},
  fruit: {},
});

/** Until it has loaded, every look has the usual snake and fruit. */
export async function loadWardrobe(): Promise<void> {
  wardrobe.value = (await import('./art/wardrobe.ts')).WARDROBE;
}

const entryOf = <T>(table: Record<string, T>, name: string) =>
  Object.hasOwn(table, name) ? table[name] : undefined;

export const skinOf = (theme: ThemeName) => (THEMES[theme] as SnakeTheme).skin;

export function lookOf(names: LookNames): Look {
  const palette = readPalette(names.theme);
  const themeSkin = skinOf(names.theme);
  if (themeSkin) return { skin: themeSkin, palette };

  // The usual look does not read the wardrobe, so its arrival repaints no board for nothing.
  const food = (names.fruit !== 'persimmon' && entryOf(wardrobe.value.fruit, names.fruit)) || PERSIMMON;
  const pattern =
    (names.pattern !== 'crescent' && entryOf(wardrobe.value.pattern, names.pattern)) || CRESCENT;
  return paperLook(pattern, palette, { food, glow: SUNBURST });
}

export function paperLook(pattern: Pattern, palette: Palette, foodArt: Pick<Skin, 'food' | 'glow'>): Look {
  const { motif, colours, parts } = pattern;
  const own = colours && {
    body: palette[colours.body],
    cut: palette[colours.cut],
    jewel: palette[colours.jewel],
  };
  return {
    skin: { ...foodArt, body: 'ribbon', motif, parts: { ...PAPER_PARTS, ...parts } },
    palette: { ...palette, ...own },
  };
}
