import { translated } from '../../../../shell/i18n/translate.ts';
import { THEMES, THEME_NAMES } from '../../../../shell/themes.ts';

const themeLabels = THEME_NAMES.map((name) => [name, THEMES[name]!.label] as const);

export const lookWords = translated('lookWords', {
  title: 'Looks',
  theme: 'Theme',
  pattern: 'Snake',
  fruit: 'Fruit',
  ownArt: 'This theme has a snake and food of its own. These show in the paper themes.',
  howToEarn: 'Stars from the Journey open the rest.',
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
    panda: 'Panda',
    lion: 'Lion dance',
    peacock: 'Peacock',
    midnight: 'Midnight',
    phoenix: 'Phoenix',
    dragon: 'Dragon',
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
    pomegranate: 'Pomegranate',
    candiedHaws: 'Candied haws',
    mooncake: 'Mooncake',
    dragonFruit: 'Dragon fruit',
    pineapple: 'Pineapple',
    pearl: 'Flaming pearl',
  },
});
