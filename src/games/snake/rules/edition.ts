import type { ModifierName } from '../modifiers/table.ts';
import type { Setup } from './setup.ts';

export const LATEST_EDITION = 2;

/** The mixes that play differently in the second edition. No other setup names an edition. */
const REVISED: readonly (readonly ModifierName[])[] = [
  ['peaceful'],
  ['flying', 'shield'],
  ['flying', 'crates'],
];

/** The setup of a new run. A record keeps the edition that it was played in. */
export const inLatestEdition = (setup: Setup): Setup =>
  REVISED.some((mix) => mix.every((name) => setup.mods.includes(name)))
    ? { ...setup, edition: LATEST_EDITION }
    : setup;
