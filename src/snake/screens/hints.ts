import { isFirstTime, settings } from '../../shell/settings.ts';
import { words } from '../../shell/words.ts';
import type { Setup } from '../rules/setup.ts';

/** How to start, and what each modifier does, for someone who has not yet played them. */
export function hintFor({ mods }: Setup): string {
  const { seen } = settings.peek();
  const lines: string[] = mods
    .filter((name) => !seen.includes(name))
    .map((name) => words.modes.mods[name].about);
  if (!seen.includes('start'))
    lines.push(matchMedia('(pointer: coarse)').matches ? words.hud.touchHint : words.hud.keyHint);
  return lines.join('\n');
}

export function markHintsSeen({ mods }: Setup): void {
  for (const name of ['start', ...mods]) isFirstTime(name);
}
