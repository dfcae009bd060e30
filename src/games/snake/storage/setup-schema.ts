import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { Item } from '../rules/game.ts';
import { DIRECTIONS, OUTSIDE } from '../rules/grid.ts';
import {
  ALL_MODIFIER_NAMES,
  LATEST_EDITION,
  MODIFIERS,
  clashIn,
  hasTrait,
  inRunningOrder,
} from '../rules/modifiers.ts';
import { LIMITS, type Setup, cellsOfStart, twinOf } from '../rules/setup.ts';

const MOST_CELLS = LIMITS.side.max ** 2;

export const MOST_PLACED = 24;

const serving = whole({ max: MOST_PLACED });
const direction = v.picklist(DIRECTIONS);

/** Whatever becomes a food may have a number and guards. */
export const placedSchema: v.GenericSchema<unknown, Item[]> = v.pipe(
  v.array(
    v.variant('kind', [
      v.strictObject({
        kind: v.picklist(['food', 'chest', 'goal']),
        cell: whole(),
        serving,
        number: v.optional(whole({ min: 1, max: MOST_PLACED })),
        guards: v.optional(v.pipe(v.array(direction), v.maxLength(DIRECTIONS.length))),
      }),
      v.strictObject({ kind: v.picklist(['key', 'crate']), cell: whole(), serving }),
      v.strictObject({ kind: v.literal('arrow'), cell: whole(), direction }),
      v.strictObject({ kind: v.picklist(['exit', 'bridge', 'thorns']), cell: whole() }),
    ]),
  ),
  v.maxLength(MOST_PLACED),
);

/** Any setup of one snake that the rules can play. */
export const setupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.strictObject({
    width: whole(LIMITS.side),
    height: whole(LIMITS.side),
    starts: v.strictTuple([
      v.strictObject({
        head: whole(),
        heading: v.picklist(DIRECTIONS),
        length: whole({ min: 1, max: LIMITS.side.max }),
      }),
    ]),
    walls: v.pipe(v.array(whole()), v.maxLength(MOST_CELLS)),
    stepMs: whole(LIMITS.stepMs),
    pace: v.pipe(v.number(), v.minValue(0.5), v.maxValue(1)),
    points: whole({ min: 1, max: 100 }),
    foods: whole(LIMITS.foods),
    mods: v.array(v.picklist(ALL_MODIFIER_NAMES)),
    placed: v.optional(placedSchema),
    goal: whole({ max: MOST_CELLS }),
    edition: v.optional(whole({ min: 2, max: LATEST_EDITION })),
    seed: whole(LIMITS.seed),
  }),
  v.check(
    (setup) =>
      inRunningOrder(setup.mods).join() === setup.mods.join() &&
      !clashIn(setup.mods) &&
      fitsOnBoard(setup) &&
      placesItsOwnKinds(setup) &&
      // Only its items decide when a puzzle is won, and it has no clock to quicken.
      (!setup.placed || (setup.goal === 0 && setup.pace === 1)),
  ),
);

function fitsOnBoard(setup: Setup): boolean {
  const twins = setup.placed && hasTrait(setup.mods, 'hasTwin') ? [twinOf(setup, setup.starts[0]!)] : [];
  const taken = [
    ...setup.walls,
    ...(setup.placed ?? []).map(({ cell }) => cell),
    ...[...setup.starts, ...twins].flatMap((start) => cellsOfStart(setup, start)),
  ];
  return (
    new Set(taken).size === taken.length &&
    taken.every((cell) => cell !== OUTSIDE && cell < setup.width * setup.height)
  );
}

/** Every modifier must act on placed items, if there are any, and every item must be some modifier's. */
function placesItsOwnKinds({ mods, placed }: Setup): boolean {
  if (!placed) return !hasTrait(mods, 'needsPlacedItems');
  const kinds = mods.map((name) => MODIFIERS[name].places);
  return (
    mods.includes('placed') && kinds.every(Boolean) && placed.every(({ kind }) => kinds.flat().includes(kind))
  );
}
