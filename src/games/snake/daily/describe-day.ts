import { pageWords } from '../../../shell/menu/words.ts';
import { modifierWords } from '../modifiers/words.ts';
import { dailyChoice } from './setup.ts';
import { dailyWords } from './words.ts';

/** A day's modifiers and maze, in words. */
export function twistsOf(date: string): { name: string; about: string }[] {
  const { mods, maze } = dailyChoice(date);
  return [
    ...mods.map((name) => modifierWords[name]),
    ...(maze ? [dailyWords.maze(pageWords.modes.mazes[maze].toLowerCase())] : []),
  ];
}

export const twistNames = (date: string) =>
  twistsOf(date)
    .map(({ name }) => name)
    .join(' · ');
