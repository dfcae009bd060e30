/** What the shell may show before any page opens. */
import { number, quoted } from './i18n/format.ts';
import { translated } from './i18n/translate.ts';

export const words = translated('words', {
  name: 'Papercoil',
  number,
  back: 'Back',
  hud: {
    score: 'Score',
    best: 'Best',
    menu: 'Menu',
    pause: 'Pause',
    sound: 'Tap for sound',
  },
  loadFailure: 'Part of Papercoil did not load. Check your connection.',
  notices: {
    readyOffline: 'Ready offline',
    cannotSave: 'This browser cannot save, so scores last only until you leave.',
    noThanks: 'No thanks',
  },
  badLink: {
    noSuchScreen: (name: string) => `This link is for a screen called ${quoted(name)}, and there is none.`,
    notOneOf: (option: string, text: string, names: readonly string[]) =>
      `The link’s ${option} cannot be ${quoted(text)}. Choose from: ${names.join(', ')}.`,
    outOfRange: (option: string, text: string, min: number, max: number) =>
      `The link’s ${option} must be a whole number from ${number(min)} to ${number(max)}, not ${quoted(text)}.`,
    twice: (name: string) => `The link gives two different values for ${name}.`,
  },
});
