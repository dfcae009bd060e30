import { count } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const journeyWords = translated('journeyWords', {
  title: 'Journey',
  about: 'From river to sky',
  upNext: (level: string) => `Next: ${level}`,
  chapter: (chapter: number) => `Chapter ${chapter}`,
  chapters: {
    river: 'Lotus River',
    bamboo: 'Bamboo Grove',
    town: 'Lantern Town',
    caves: 'Echo Caves',
    peaks: 'Cloud Peaks',
    sky: 'Sky Palace',
  },
  level: (level: number, name: string) => `${level}. ${name}`,
  won: (won: number, levels: number) => `${won} of ${levels} won`,
  locked: 'locked',
  stars: (earned: number, most: number) => `${earned} of ${most} stars`,
  play: (level: number) => `Play level ${level}`,
  finished: 'Every level is won, with every star.',
  next: 'Next level',
  map: 'Map',
  seeEnding: 'The ending',
  rewoundWin: {
    level: 'A rewound win earns no star, but the next level is open.',
    ending: 'A rewound win earns no star, but the ending is open.',
  },
  price: (stars: number) => count(stars, { one: 'star', other: 'stars' }),
  priceOfEnd: (level: number) => `Level ${level}`,
  starsToGo: (stars: number) => `Next reward, in ${count(stars, { one: 'star', other: 'stars' })}`,
  atTheEnd: 'For reaching the end',
  newReward: { pattern: 'New snake!', fruit: 'New fruit!' },
  wear: { pattern: 'Wear it', fruit: 'Serve it' },
  worn: 'In use',
  endingLocked: (last: number) => `The ending is locked. Win level ${last} first.`,
  noSuchLevel: (asked: string, last: number) =>
    `The Journey has levels 1 to ${last}, and no level “${asked}”.`,
  stillLocked: (level: number) => `Level ${level} is locked. Win level ${level - 1} first.`,
});
