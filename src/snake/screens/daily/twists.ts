import { dailyWords } from '../../../shell/words/daily.ts';
import { modifierWords } from '../../../shell/words/modifiers.ts';
import { pageWords } from '../../../shell/words/pages.ts';
import { dailyChoice } from '../../content/daily.ts';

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
