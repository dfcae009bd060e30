import { count, number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

export const modeWords = translated('modeWords', {
  title: 'Modes',
  about: (modifiers: number) => `${modifiers} twists to mix`,
  start: 'Start',
  preset: 'Game',
  board: 'Board',
  columns: 'Columns',
  rows: 'Rows',
  speed: 'Speed',
  foods: 'Foods at once',
  goal: 'Goal',
  noGoal: 'None',
  fullBoard: 'Full board',
  namedGoal: (foods: number) => `Goal ${number(foods)}`,
  aboutGoal: (foods: number) =>
    `Eat ${count(foods, { one: 'food', other: 'foods' })} to win. Your best is your quickest.`,
  modifiers: 'Modifiers',
  groups: { board: 'The board', food: 'The food', snake: 'Your snake', dangers: 'Dangers' },
  clash: (a: string, b: string, why: string) => `${a} and ${b} do not mix: ${why}.`,
  mastery: (best: number) =>
    `Medals for this alone, in Classic.${best > 0 ? ` Your best: ${number(best)}.` : ''}`,
  surprise: 'Surprise me',
  driver: 'Played by',
  drivers: { player: 'You', on: 'Autopilot', greedy: 'Demo' },
  maze: 'Maze',
  namedMaze: (name: string) => `${name} maze`,
  mazes: {
    none: 'None',
    pillars: 'Pillars',
    courtyard: 'Courtyard',
    bamboo: 'Bamboo',
    terraces: 'Terraces',
    pinwheel: 'Pinwheel',
    temple: 'Temple',
  },
  sizes: { small: 'Small', medium: 'Medium', large: 'Large', custom: 'Custom' },
  size: (width: number, height: number) => `${width}×${height}`,
  /** One for each of `STEP_TIMES_MS`. */
  speeds: ['Snail', 'Slow', 'Gentle', 'Steady', 'Lively', 'Quick', 'Fast', 'Racing', 'Lightning'],
  stepTime: (ms: number) => `${number(ms)} ms`,
  foodCount: (foods: number) => count(foods, { one: 'food', other: 'foods' }),
  presets: {
    classic: { name: 'Classic', about: 'Cut paper, at an easy pace.' },
    beads: { name: 'Beads', about: 'Slow beads on black. A crash starts afresh.' },
    nibbles: { name: 'Nibbles', about: 'Green dots and apples. Starts at once.' },
    console: { name: 'Console', about: 'A huge board, and ten points a food.' },
    grid: { name: 'Grid', about: 'Each turn steps at once. Each food speeds you up.' },
  },
});
