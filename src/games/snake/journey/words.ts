import { translated } from '../../../shell/i18n/translate.ts';
export const journeyWords = translated('journeyWords', {
  title: 'Journey',
  about: 'From river to peak',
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
  noSuchLevel: (asked: string, last: number) =>
    `The Journey has levels 1 to ${last}, and no level “${asked}”.`,
  stillLocked: (level: number) => `Level ${level} is locked. Win level ${level - 1} first.`,
});
