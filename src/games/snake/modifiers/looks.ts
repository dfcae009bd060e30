import type { Extras } from '../view/extras.ts';
import { dark, lace, peaceful, rush } from '../view/modifiers/bodies.ts';
import { mines, poison, statue, walls } from '../view/modifiers/perils.ts';
import { bonus, crates, flying, keys, shield } from '../view/modifiers/prizes.ts';
import { arrows, flip, mirror, portal, wrap } from '../view/modifiers/ways.ts';
import type { ModifierLook } from './look.ts';
import type { ModifierName } from './table.ts';
import { modifierWords } from './words.ts';

export const MODIFIER_LOOKS: Record<ModifierName, ModifierLook> = {
  wrap,
  mirror,
  portal,
  flip,
  rush,
  bonus,
  statue,
  walls,
  keys,
  crates,
  flying,
  shield,
  lace,
  dark,
  arrows,
  poison,
  mines,
  peaceful,
};

export function withModifiers(mods: readonly ModifierName[], extras: Extras): Extras {
  const all = [extras, ...mods.map((name) => MODIFIER_LOOKS[name])];
  return {
    ...(Object.assign({}, ...all) as Extras),
    art: Object.fromEntries(all.flatMap(({ art = {} }) => Object.entries(art))),
    painters: all.flatMap(({ painters = [] }) => painters),
    headwear: all.flatMap(({ headwear = [] }) => headwear),
    overlays: all.flatMap(({ overlays = [] }) => overlays),
    cues: all.flatMap(({ cues = [] }) => cues),
  };
}

export const explain = (mods: readonly ModifierName[]) =>
  mods.map((name) => [name, modifierWords[name].about] as const);
