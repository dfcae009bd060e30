import { number, quoted } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

export const ladderWords = translated('ladderWords', {
  title: 'The ladder',
  about: 'Each win opens the next rival.',
  climb: 'Climb the ladder',
  beaten: (beaten: number, all: number) => `You have beaten ${number(beaten)} of ${number(all)} rivals.`,
  tag: (beaten: number, all: number) => `${number(beaten)} of ${number(all)} rivals`,
  next: (name: string) => `Next: ${name}`,
  top: 'You are at the top of the ladder.',
  beatFirst: (name: string) => `Beat ${name} first.`,
  noSuchRival: (text: string, all: number) =>
    `The rivals go from 1 to ${all}, so there is no rival ${quoted(text)}.`,
  rivals: {
    sprout: { name: 'Sprout', habit: 'Just hatched. Goes straight on until something is in the way.' },
    whirl: { name: 'Whirl', habit: 'Turns right whenever it can, and winds itself up.' },
    dumpling: { name: 'Dumpling', habit: 'Waddles to the nearest food, even if you will get there first.' },
    ivy: { name: 'Ivy', habit: 'Clings to the walls, and leaves the open ground to you.' },
    echo: { name: 'Echo', habit: 'Copies your last move from afar. Where will you lead it?' },
    tiger: { name: 'Tiger', habit: 'Opens by charging at your head, whatever it leaves behind.' },
    judge: { name: 'The Judge', habit: 'Marches to the middle to hold court, then weighs every move.' },
    dragon: { name: 'Dragon', habit: 'Sees far ahead, but is too proud to draw. It will flinch first.' },
  },
});
