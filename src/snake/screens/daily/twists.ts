import { dailyWords } from '../../../shell/words/daily.ts';
import { modifierWords } from '../../../shell/words/modifiers.ts';
import { dailyChoice } from '../../content/daily.ts';

/** A day's modifiers and maze, in words. */
export function twistsOf(date: string): { name: string; about: string }[] {
  const { mods, maze } = dailyChoice(date);
  return [...mods.map((name) => modifierWords[name]), ...(maze ? [dailyWords.maze(maze)] : [])];
}

export const twistNames = (date: string) =>
  twistsOf(date)
    .map(({ name }) => name)
    .join(' · ');
