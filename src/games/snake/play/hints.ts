import { isFirstTime, settings } from '../../../shell/settings/settings.ts';
import type { Game } from '../rules/game.ts';
import { rowOf } from '../rules/grid.ts';
import { headCell } from '../rules/snake.ts';
import { snakeWords } from '../words.ts';
import type { Loaded } from './load.ts';

/** Of the board's height. */
const HINT_SHARE = 0.28;

function hintsOf({ explanations }: Loaded) {
  return [
    ...explanations,
    ['start', matchMedia('(pointer: coarse)').matches ? snakeWords.touchHint : snakeWords.keyHint] as const,
  ];
}

/** How to start, and what each modifier does, for someone who has not yet played them. */
export function unseenHints(loaded: Loaded): string {
  const unseen = hintsOf(loaded).filter(([name]) => !settings.seen.value.includes(name));
  return unseen.map(([, line]) => line).join('\n');
}

export function markHintsSeen(loaded: Loaded): void {
  for (const [name] of hintsOf(loaded)) isFirstTime(name);
}

/** The end of the board at which a hint hides the fewest things that the player must find. */
export function clearerEnd({ setup, items, snakes }: Game): 'top' | 'bottom' {
  const sought = [...items.values()].filter(({ kind }) => kind !== 'wall').map(({ cell }) => cell);
  const depths = [...sought, ...snakes.map(headCell)].map(
    (cell) => (rowOf(setup, cell) + 0.5) / setup.height,
  );
  const count = (isUnder: (depth: number) => boolean) => depths.filter(isUnder).length;
  return count((depth) => depth > 1 - HINT_SHARE) < count((depth) => depth < HINT_SHARE) ? 'bottom' : 'top';
}
