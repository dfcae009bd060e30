import { translated } from '../i18n/translate.ts';

export const settingsWords = translated('settingsWords', {
  title: 'Settings',
  volume: 'Volume',
  music: 'Music',
  musicPlays: 'Where music plays',
  inGamesWithTunes: 'Journey, Puzzles and Old General',
  inEveryGame: 'Every game',
  percent: (percent: number) => `${percent}%`,
  vibration: 'Vibration',
  on: 'On',
  off: 'Off',
  language: 'Language',
  languageMissing: (language: string) =>
    `${language} is not on this device yet. Connect to the internet, and choose it again.`,
  keys: 'Keys',
  pressAKey: 'Press a key',
  resetKeys: 'Reset keys',
  motion: 'Motion',
  motions: { system: 'Automatic', reduced: 'Reduced', full: 'Full' },
  automatic: 'Automatic',
});
