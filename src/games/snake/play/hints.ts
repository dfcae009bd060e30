import { isFirstTime, settings } from '../../../shell/settings/settings.ts';
import type { PlayOptions } from '../setups/presets.ts';
import { snakeWords } from '../words.ts';
import { showHint } from './hud.ts';
import type { Loaded } from './load.ts';
import type { Match } from './match.ts';

/** Any more would crowd the board, so the rest wait for the next run. */
const MOST_EXPLANATIONS = 4;

/** What each modifier does, and how to start, for someone who has not yet played them. */
function unseenHints({ explanations }: Loaded): (readonly [name: string, line: string])[] {
  const isUnseen = ([name]: readonly [string, string]) => !settings.seen.value.includes(name);
  const start = matchMedia('(pointer: coarse)').matches ? snakeWords.touchHint : snakeWords.keyHint;
  return [...explanations.filter(isUnseen).slice(0, MOST_EXPLANATIONS), ['start', start] as const].filter(
    isUnseen,
  );
}

export function showIntro({ intro }: Match, loaded: Loaded, starts: PlayOptions['starts']): void {
  const lines = starts === 'onInput' ? [intro, ...unseenHints(loaded).map(([, line]) => line)] : [];
  showHint(lines.join('\n').trim());
}

export function markHintsSeen(loaded: Loaded): void {
  for (const [name] of unseenHints(loaded)) isFirstTime(name);
}
