import { type Stage, createStage } from '../../platform/stage.ts';
import { parts } from '../../shell/hud.ts';
import { loadModifiers } from '../rules/modifiers/index.ts';
import type { Setup } from '../rules/setup.ts';
import type { ModifierLook } from '../view/look.ts';

export interface Loaded {
  readonly stage: Stage;
  readonly extras: ModifierLook;
}

let stage: Promise<Stage> | undefined;

/** Gets all that a setup needs to be played and drawn, so that nothing after it has to wait. */
export async function load({ mods }: Setup): Promise<Loaded> {
  const [looks] = await Promise.all([
    mods.length > 0 ? import('../view/modifier-looks.ts') : undefined,
    loadModifiers(mods),
  ]);
  const extras = Object.assign({}, ...mods.map((name) => looks?.MODIFIER_LOOKS[name])) as ModifierLook;
  return { stage: await (stage ??= createStage(parts.canvas)), extras };
}
