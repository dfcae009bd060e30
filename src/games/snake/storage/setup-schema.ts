import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import { RIVAL_NAMES } from '../modifiers/rival/habits/rival.ts';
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
import { LIMITS, type Setup, cellsOfStart, isPuzzle, twinOf } from '../rules/setup.ts';

const MOST_CELLS = LIMITS.side.max ** 2;
const MOST_RIVAL_CELLS = 1024;

export const MOST_PLACED = 24;

/** No search has to prove a course, so it may hold more. */
const MOST_ON_COURSE = 48;

const direction = v.picklist(DIRECTIONS);

/** Whatever becomes a food may have a number and guards. */
const itemsUpTo = (most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.array(
      v.variant('kind', [
        v.strictObject({
          kind: v.picklist(['food', 'chest', 'goal']),
          cell: whole(),
          serving: whole({ max: most }),
          number: v.optional(whole({ min: 1, max: most })),
          guards: v.optional(v.pipe(v.array(direction), v.maxLength(DIRECTIONS.length))),
        }),
        v.strictObject({ kind: v.picklist(['key', 'crate']), cell: whole(), serving: whole({ max: most }) }),
        v.strictObject({ kind: v.literal('arrow'), cell: whole(), direction }),
        v.strictObject({ kind: v.picklist(['exit', 'bridge', 'thorns']), cell: whole() }),
      ]),
    ),
    v.maxLength(most),
  );

export const placedSchema = itemsUpTo(MOST_PLACED);

const startSchema = v.strictObject({
  head: whole(),
  heading: direction,
  length: whole({ min: 1, max: LIMITS.side.max }),
});

const rivalSchema = v.strictObject({
  name: v.picklist(RIVAL_NAMES),
  start: startSchema,
  feats: whole(),
  appetite: whole(),
  spots: v.pipe(v.array(whole()), v.maxLength(MOST_PLACED)),
});

/** Any setup of one snake that the rules can play. */
export const setupSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  v.strictObject({
    width: whole(LIMITS.side),
    height: whole(LIMITS.side),
    starts: v.strictTuple([startSchema]),
    walls: v.pipe(v.array(whole()), v.maxLength(MOST_CELLS)),
    stepMs: whole(LIMITS.stepMs),
    pace: v.pipe(v.number(), v.minValue(0.5), v.maxValue(1)),
    points: whole({ min: 1, max: 100 }),
    foods: whole(LIMITS.foods),
    mods: v.array(v.picklist(ALL_MODIFIER_NAMES)),
    placed: v.optional(itemsUpTo(MOST_ON_COURSE)),
    rival: v.optional(rivalSchema),
    goal: whole({ max: MOST_CELLS }),
    edition: v.optional(whole({ min: 2, max: LATEST_EDITION })),
    seed: whole(LIMITS.seed),
  }),
  v.check(
    (setup) =>
      inRunningOrder(setup.mods).join() === setup.mods.join() &&
      !clashIn(setup.mods) &&
      fitsOnBoard(setup) &&
      suitsItsItems(setup) &&
      suitsItsRival(setup),
  ),
);

function fitsOnBoard(setup: Setup): boolean {
  const twins = setup.placed && hasTrait(setup.mods, 'hasTwin') ? [twinOf(setup, setup.starts[0]!)] : [];
  const taken = [
    ...setup.walls,
    ...(setup.placed ?? []).map(({ cell }) => cell),
    ...(setup.rival ? [...cellsOfStart(setup, setup.rival.start), ...setup.rival.spots] : []),
    ...[...setup.starts, ...twins].flatMap((start) => cellsOfStart(setup, start)),
  ];
  return (
    new Set(taken).size === taken.length &&
    taken.every((cell) => cell !== OUTSIDE && cell < setup.width * setup.height)
  );
}

/** A rival searches the board at every step, and knows no other modifier than `wrap`. */
function suitsItsRival({ rival, mods, width, height, placed }: Setup): boolean {
  if (!rival) return !mods.includes('rival');
  return (
    mods.filter((name) => name !== 'wrap').join() === 'rival' && !placed && width * height <= MOST_RIVAL_CELLS
  );
}

function suitsItsItems(setup: Setup): boolean {
  const { mods, placed } = setup;
  if (!placed) return !hasTrait(mods, 'needsPlacedItems');
  const kinds = new Set(['placed' as const, ...mods].flatMap((name) => MODIFIERS[name].places ?? []));
  return (
    placed.every(({ kind }) => kinds.has(kind)) && (isPuzzle(setup) ? isSoundPuzzle : isSoundCourse)(setup)
  );
}

/** It has no clock to quicken, and no modifier but those that act on its items. */
const isSoundPuzzle = ({ mods, placed, goal, pace }: Setup) =>
  mods.includes('placed') &&
  mods.every((name) => MODIFIERS[name].places) &&
  v.is(placedSchema, placed) &&
  goal === 0 &&
  pace === 1;

/** It can be won and lost, and has none of the modifiers that only puzzles have. */
function isSoundCourse({ mods, goal }: Setup): boolean {
  const others = mods.filter((name) => name !== 'course');
  return goal > 0 && !hasTrait(others, 'needsPlacedItems') && !hasTrait(others, 'cannotBeLost');
}
