import type { GameCanvas } from '../../../platform/game-canvas.ts';
import { loadAllWords } from '../../../shell/i18n/translate.ts';
import { openCanvas } from '../../../shell/page-parts.ts';
import type { ModifierName } from '../modifiers/table.ts';
import { loadModifiers } from '../rules/modifiers.ts';
import type { Setup } from '../rules/setup.ts';
import type { Extras } from '../view/extras.ts';
import { chosenArtLoaded } from './board.ts';
import type { BoardScene } from './scenes/scene.ts';
import type { Staging } from './scenes/staging.tsx';

export interface Loaded {
  readonly canvas: GameCanvas;
  readonly extras: Extras;
  readonly staging?: Staging;
  /** What each modifier does, in one line. */
  readonly explanations: readonly (readonly [ModifierName, string])[];
}

/** Gets all that a setup needs to be played and drawn, so that nothing after it has to wait. A puzzle always has a scene. */
export async function load(setup: Setup, extras: Extras = {}, scene?: BoardScene): Promise<Loaded> {
  const { mods } = setup;
  const [looks, scenes] = await Promise.all([
    mods.length > 0 ? loadAllWords().then(() => import('../modifiers/looks.ts')) : undefined,
    scene || setup.placed ? import('./scenes/staging.tsx') : undefined,
    loadModifiers(mods),
    chosenArtLoaded.value,
  ]);
  return {
    canvas: await openCanvas(),
    extras: looks?.withModifiers(mods, extras) ?? extras,
    staging: scenes?.stagingOf(setup, scene),
    explanations: looks?.explain(mods) ?? [],
  };
}
