import { modifierWords } from '../modifiers/words.ts';
import { modeWords } from '../play/modes/words.ts';
import { dailyChoice } from './setup.ts';
import { dailyWords } from './words.ts';

/** A day's modifiers and maze, in words. */
export function variationsOf(date: string): { name: string; about: string }[] {
  const { mods, maze } = dailyChoice(date);
  return [
    ...mods.map((name) => modifierWords[name]),
    ...(maze ? [dailyWords.maze(modeWords.mazes[maze].toLowerCase())] : []),
  ];
}

export const describeDay = (date: string) =>
  variationsOf(date)
    .map(({ name }) => name)
    .join(' · ');
