import { translated } from '../../../../shell/i18n/translate.ts';
import { THEMES, THEME_NAMES } from '../../../../shell/themes.ts';

const themeLabels = THEME_NAMES.map((name) => [name, THEMES[name]!.label] as const);

export const lookWords = translated('lookWords', {
  title: 'Looks',
  theme: 'Theme',
  pattern: 'Snake',
  fruit: 'Fruit',
  ownArt: 'This theme has a snake and food of its own. These show in the paper themes.',
  themes: Object.fromEntries<string>([['system', 'Automatic'], ...themeLabels]),
  patterns: {
    crescent: 'Crescent',
    bamboo: 'Bamboo',
    porcelain: 'Porcelain',
    tiger: 'Tiger',
    blossom: 'Blossom',
    coins: 'Coins',
    koi: 'Koi',
    lantern: 'Lantern',
  },
  fruits: {
    persimmon: 'Persimmon',
    apple: 'Apple',
    peach: 'Peach',
    cherries: 'Cherries',
    melon: 'Melon',
    grapes: 'Grapes',
    pear: 'Pear',
    lychee: 'Lychee',
  },
});
