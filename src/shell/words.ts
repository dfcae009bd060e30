/** What a player reads before any page opens. The build also fills index.html from it. */

import { number, quoted } from './i18n/format.ts';
import { translated } from './i18n/translate.ts';

export const words = translated('words', {
  name: 'Papercoil',
  description: 'Cut-paper Snake for your phone. Plays offline, with no account, advert or tracker.',
  needsScript: 'Papercoil needs JavaScript to play.',
  number,
  back: 'Back',

  hud: {
    score: 'Score',
    best: 'Best',
    board: 'Snake board',
    menu: 'Menu',
    pause: 'Pause',
    sound: 'Tap for sound',
    up: 'Up',
    right: 'Right',
    down: 'Down',
    left: 'Left',
    turnLeft: 'Turn left',
    turnRight: 'Turn right',
    practice: 'Practice',
    gameOver: 'Game over',
    turnPhone: 'Turn your phone for a bigger board',
    touchHint: 'Swipe anywhere to start',
    keyHint: 'Press an arrow key to start',
  },

  notices: {
    readyOffline: 'Ready offline',
    cannotSave: 'This browser cannot save, so scores last only until you leave.',
    hidePad: 'You steer by swiping. Hide the d-pad?',
    hideIt: 'Hide it',
    noThanks: 'No thanks',
  },

  problem: {
    title: 'Cannot open',
    playOn: 'Play Snake',
    unexpected: (detail: string) => `Something went wrong while opening this. (${detail})`,
  },

  badLink: {
    noSuchScreen: (name: string) => `This link is for a screen called ${quoted(name)}, and there is none.`,
    notOneOf: (option: string, text: string, names: readonly string[]) =>
      `The link’s ${option} cannot be ${quoted(text)}. Choose from: ${names.join(', ')}.`,
    outOfRange: (option: string, text: string, min: number, max: number) =>
      `The link’s ${option} must be a whole number from ${number(min)} to ${number(max)}, not ${quoted(text)}.`,
    size: (text: string, min: number, max: number) =>
      `The link’s size must be from ${min}x${min} to ${max}x${max}, written like 16x18, not ${quoted(text)}.`,
    clash: (a: string, b: string) => `The modifiers ${a} and ${b} cannot be played together.`,
    twice: (name: string) => `The link gives two different values for ${name}.`,
  },
});
