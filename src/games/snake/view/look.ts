import { type Palette, THEMES, type ThemeName, readPalette } from '../../../shell/themes.ts';
import type { Art } from './art/art.ts';
import { FRUITS } from './art/fruits.ts';
import { PAPER_PARTS } from './art/paper-snake.ts';
import { PATTERNS, type Pattern } from './art/patterns.ts';
import { SUNBURST } from './art/props.ts';
import type { Skin, SnakeTheme } from './art/skins.ts';

export interface Look {
  readonly skin: Skin;
  readonly palette: Palette;
}

export interface LookNames {
  readonly theme: ThemeName;
  readonly pattern: string;
  readonly fruit: string;
}

const entryOf = <T>(table: Record<string, T>, name: string) =>
  Object.hasOwn(table, name) ? table[name] : undefined;

export const skinOf = (theme: ThemeName) => (THEMES[theme] as SnakeTheme).skin;

export function lookOf(names: LookNames): Look {
  const palette = readPalette(names.theme);
  const themeSkin = skinOf(names.theme);
  if (themeSkin) return { skin: themeSkin, palette };

  const food = entryOf<Art>(FRUITS, names.fruit) ?? FRUITS.persimmon;
  return paperLook(entryOf(PATTERNS, names.pattern) ?? PATTERNS.crescent, palette, { food, glow: SUNBURST });
}

export function paperLook(pattern: Pattern, palette: Palette, foodArt: Pick<Skin, 'food' | 'glow'>): Look {
  const { motif, colours } = pattern;
  const own = colours && {
    body: palette[colours.body],
    cut: palette[colours.cut],
    jewel: palette[colours.jewel],
  };
  return { skin: { ...foodArt, body: 'ribbon', motif, parts: PAPER_PARTS }, palette: { ...palette, ...own } };
}
