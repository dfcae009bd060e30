import { hasTrait } from '../rules/modifiers.ts';
import type { Extras, Painter } from '../view/extras.ts';
import type { AnyLook } from './look.ts';
import type { ModifierName } from './table.ts';
import { modifierWords } from './words.ts';

/** One script holds every look, so a link waits for one request however many modifiers it names. */
const FILES = import.meta.glob<AnyLook>('./*/look.ts', { eager: true, import: 'look' });

export const modifierLook = (name: ModifierName) => FILES[`./${name}/look.ts`]!;

const extrasOf = ({ painters = {}, ...rest }: AnyLook): Extras => ({
  ...rest,
  painters: Object.entries(painters).map(([kind, painter]) => ({ ...painter, kind }) as Painter),
});

export function withModifiers(mods: readonly ModifierName[], extras: Extras): Extras {
  const all = [extras, ...mods.map(modifierLook).map(extrasOf)];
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
  mods.map((name) => {
    const { about, aboutPlaced = about } = modifierWords[name];
    return [name, hasTrait(mods, 'needsPlacedItems') ? aboutPlaced : about] as const;
  });
