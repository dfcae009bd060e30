import { type Stage, createStage } from '../../platform/stage.ts';
import { parts } from '../../shell/hud.ts';
import { type ModifierName, loadModifiers } from '../rules/modifiers/index.ts';
import type { Setup } from '../rules/setup.ts';
import type { ModifierLook } from '../view/look.ts';
import type { MakeOverlay } from '../view/overlay.ts';

export interface Loaded {
  readonly stage: Stage;
  readonly extras: ModifierLook;
  readonly overlays: readonly MakeOverlay[];
  /** What each modifier does, in one line. */
  readonly explanations: readonly (readonly [ModifierName, string])[];
}

let stage: Promise<Stage> | undefined;

export const openStage = () => (stage ??= createStage(parts.canvas));

/** Gets all that a setup needs to be played and drawn, so that nothing after it has to wait. */
export async function load({ mods }: Setup, overlays: readonly MakeOverlay[] = []): Promise<Loaded> {
  const [looks] = await Promise.all([
    mods.length > 0 ? import('../view/modifier-looks.ts') : undefined,
    loadModifiers(mods),
  ]);
  const extras = Object.assign({}, ...mods.map((name) => looks?.MODIFIER_LOOKS[name])) as ModifierLook;
  const explanations = mods.map((name) => [name, looks!.modifierWords[name].about] as const);
  return { stage: await openStage(), extras, overlays, explanations };
}
