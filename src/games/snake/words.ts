/** What Snake may show in its first frame. The build also fills index.html from it. */
import { quoted } from '../../shell/i18n/format.ts';
import { translated } from '../../shell/i18n/translate.ts';

export const snakeWords = translated('snakeWords', {
  description: 'Cut-paper Snake for your phone. Plays offline, with no account, advert or tracker.',
  needsScript: 'Papercoil needs JavaScript to play.',
  board: 'Snake board',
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
  badSize: (text: string, min: number, max: number) =>
    `The link’s size must be from ${min}x${min} to ${max}x${max}, written like 16x18, not ${quoted(text)}.`,
  clash: (a: string, b: string) => `The modifiers ${a} and ${b} cannot be played together.`,
  playOn: 'Play Snake',
});
