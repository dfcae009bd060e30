import { isFirstTime, settings } from '../../../shell/settings.ts';
import { words } from '../../../shell/words/first.ts';
import type { Loaded } from '../load.ts';

function hintsOf({ explanations }: Loaded) {
  return [
    ...explanations,
    ['start', matchMedia('(pointer: coarse)').matches ? words.hud.touchHint : words.hud.keyHint] as const,
  ];
}

/** How to start, and what each modifier does, for someone who has not yet played them. */
export function unseenHints(loaded: Loaded): string {
  const unseen = hintsOf(loaded).filter(([name]) => !settings.peek().seen.includes(name));
  return unseen.map(([, line]) => line).join('\n');
}

export function markHintsSeen(loaded: Loaded): void {
  for (const [name] of hintsOf(loaded)) isFirstTime(name);
}
