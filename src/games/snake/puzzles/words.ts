import { count, number, quoted, written } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });
const moves = (amount: number) => count(amount, { one: 'move', other: 'moves' });

export interface SharedResult {
  readonly title: string;
  readonly moves: number;
  readonly par: number;
  readonly isGold: boolean;
  readonly isHinted: boolean;
  readonly streak?: number;
}

export const puzzleWords = translated('puzzleWords', {
  title: 'Puzzles',
  about: 'No clock. Just think.',
  one: 'Puzzle',
  all: 'All puzzles',
  numbered: (place: number, name: string) => `${place}. ${name}`,
  ofDay: (date: string) => `Puzzle of ${written({ day: 'numeric', month: 'short', year: 'numeric' })(date)}`,
  practice: 'Practice',
  moves: 'Moves',
  par: 'Par',
  streak: 'Streak',
  movesOfPar: (made: number, par: number) => `${moves(made)}, par ${number(par)}`,
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  next: 'Next',
  earnsNoSeal: 'Practice earns no seal.',
  /** By modifier, for those that a look at the board may not explain. */
  rules: {
    wrap: 'The edges join.',
    mirror: 'Your twin mirrors you.',
    tally: 'Eat in order.',
    portal: 'Ringed foods are portals.',
    flip: 'Eating swaps head and tail.',
    keys: 'A key opens its chest.',
    crates: 'Push crates.',
    shield: 'Guards block one side each.',
    arrows: 'Arrows turn you.',
    bridges: 'Bridges carry you straight over.',
    gravity: 'You fall unless held up.',
  },
  hints: {
    move: {
      up: 'Hint: move up.',
      right: 'Hint: move right.',
      down: 'Hint: move down.',
      left: 'Hint: move left.',
    },
    lost: (undos: number) => `No solution from here. Undo ${moves(undos)}.`,
    searching: (states: number) => (states > 0 ? `Searching… ${number(states)} positions.` : 'Searching…'),
    tooLarge: 'Too large to check from here. Undo, and ask again.',
    noGold: 'No gold for this one today.',
  },
  searchFailed: 'The solver did not load. Go online, and try again.',
  solved: {
    plain: 'Solved!',
    gold: 'Gold seal!',
    inPar: 'Solved in par. No way is shorter.',
    overPar: (over: number) => `${moves(over)} over par.`,
    hinted: 'In par, with a hint. Gold waits for another day.',
  },
  list: {
    today: 'Today',
    todays: 'Today’s puzzle',
    calendar: 'Calendar',
    weekdays: ['M', 'T', 'W', 'T', 'F', 'S', 'S'],
    streak: (days: number) => `Streak ${number(days)}`,
    seals: (held: number, all: number) => `${held} of ${all} seals`,
    gold: (golds: number) => `${golds} gold`,
    states: { gold: 'Gold seal', solved: 'Solved', unfinished: 'Unfinished', unsolved: 'Not solved' },
    upNext: (title: string) => `Next: ${title}`,
    opensWith: (needed: number, held: number, pack: string) =>
      `Opens with ${needed} seals in ${pack}.${held ? ` You have ${held}.` : ''}`,
  },
  milestones: {
    opened: (pack: string) => `New pack: ${pack}`,
    visit: 'Go there',
    later: 'Later',
    lastSeal: 'All eighty!',
    whatIsLeft: (notGold: number) =>
      `You have solved every puzzle, from the garden to the clouds${notGold ? `, and ${notGold} can still turn gold` : ', and all in par'}. There is a new one each day.`,
  },
  records: { seals: 'Seals', dailies: 'Dailies', longest: 'Best streak' },
  calendar: {
    title: 'Daily puzzle',
    playToday: 'Solve today’s puzzle',
    playDay: 'Solve its puzzle',
    key: 'Puzzle solved',
    done: 'Solved',
    outcome: (isGold: boolean, onTheDay: boolean) =>
      `Puzzle solved ${onTheDay ? 'on the day' : 'later'}${isGold ? ', with a gold seal' : ''}`,
  },
  shareText: ({ title, moves: made, par, isGold, isHinted, streak }: SharedResult) =>
    `Papercoil, ${title}: ${isGold ? '🟡' : '🟥'} solved in ${moves(made)}${isHinted ? ', with a hint' : ''} (par ${number(par)}).` +
    (streak ? ` Streak: ${count(streak, { one: 'day', other: 'days' })}.` : ''),
  badLink: {
    noSuchPuzzle: (name: string, last: number) =>
      `There is no puzzle ${quoted(name)}. Give a number from 1 to ${last}, or a date such as 2027-01-04.`,
    notADate: (text: string) =>
      `There is no such date as ${quoted(text)}. Write the year, month and day, as in 2027-01-04.`,
    tooEarly: (first: string) => `The first daily puzzle is that of ${fullDate(first)}.`,
    future: (date: string, today: string) =>
      `The puzzle for ${fullDate(date)} is in the future. Today is ${fullDate(today)} on this device.`,
    notAPuzzle: 'This link holds no puzzle.',
    size: (width: number, height: number, { min, max }: { min: number; max: number }) =>
      `This puzzle is ${width}×${height}. A puzzle’s board is from ${min}×${min} to ${max}×${max}.`,
    items: (amount: number, most: number) =>
      `This puzzle has ${number(amount)} items. A puzzle can have at most ${most}.`,
    unsolvable: 'This puzzle has no solution.',
    tooLarge: (most: number) => `This puzzle is too large to check: it has over ${number(most)} positions.`,
  },
});
