import { translated } from '../../../../shell/i18n/translate.ts';

export const lookWords = translated('lookWords', {
  title: 'Looks',
  theme: 'Theme',
  pattern: 'Snake',
  fruit: 'Fruit',
  ownArt: 'This theme has a snake and food of its own. These show in the paper themes.',
  themes: {
    system: 'Automatic',
    light: 'Light',
    night: 'Night',
    contrast: 'High contrast',
    beads: 'Beads',
    nibbles: 'Nibbles',
    console: 'Console',
    grid: 'Grid',
  },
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
