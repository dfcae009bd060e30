import type { GameCanvas } from '../../../platform/game-canvas.ts';
import { loadAllWords } from '../../../shell/i18n/translate.ts';
import { openCanvas } from '../../../shell/page-parts.ts';
import type { ModifierName } from '../modifiers/table.ts';
import { loadModifiers } from '../rules/modifiers.ts';
import type { Setup } from '../rules/setup.ts';
import type { Extras } from '../view/extras.ts';

export interface Loaded {
  readonly canvas: GameCanvas;
  readonly extras: Extras;
  /** What each modifier does, in one line. */
  readonly explanations: readonly (readonly [ModifierName, string])[];
}

/** Gets all that a setup needs to be played and drawn, so that nothing after it has to wait. */
export async function load({ mods }: Setup, extras: Extras = {}): Promise<Loaded> {
  const [looks] = await Promise.all([
    mods.length > 0 ? loadAllWords().then(() => import('../modifiers/looks.ts')) : undefined,
    loadModifiers(mods),
  ]);
  return {
    canvas: await openCanvas(),
    extras: looks?.withModifiers(mods, extras) ?? extras,
    explanations: looks?.explain(mods) ?? [],
  };
}
