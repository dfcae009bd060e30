import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import { DIRECTIONS, OUTSIDE } from '../rules/grid.ts';
import { LATEST_EDITION, MODIFIER_NAMES, clashIn, inRunningOrder } from '../rules/modifiers.ts';
import { LIMITS, type Setup, cellsOfStart } from '../rules/setup.ts';

const MOST_CELLS = LIMITS.side.max ** 2;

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
    mods: v.array(v.picklist(MODIFIER_NAMES)),
    goal: whole({ max: MOST_CELLS }),
    edition: v.optional(whole({ min: 2, max: LATEST_EDITION })),
    seed: whole(LIMITS.seed),
  }),
  v.check(
    (setup) =>
      inRunningOrder(setup.mods).join() === setup.mods.join() && !clashIn(setup.mods) && fitsOnBoard(setup),
  ),
);

function fitsOnBoard(setup: Setup): boolean {
  const taken = [...setup.walls, ...setup.starts.flatMap((start) => cellsOfStart(setup, start))];
  return (
    new Set(taken).size === taken.length &&
    taken.every((cell) => cell !== OUTSIDE && cell < setup.width * setup.height)
  );
}
