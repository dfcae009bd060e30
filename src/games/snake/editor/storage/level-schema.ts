import * as v from 'valibot';
import { timeSchema, whole } from '../../../../platform/schemas.ts';
import { type Version, versionSchema } from '../../../../shell/saves/version.ts';
import { PUZZLE_SIDE } from '../../puzzles/limits.ts';
import { inRunningOrder } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import { placedSchema, setupSchema } from '../../storage/setup-schema.ts';
import type { History } from '../draft/draft-history.ts';
import { type Draft, LONGEST_DRAWN_SIDE } from '../draft/draft.ts';
import { clipName } from '../draft/level-name.ts';

export const nameSchema = v.pipe(
  v.string(),
  v.check((name) => clipName(name) === name),
);

export const starStepsSchema = v.pipe(
  v.strictTuple([whole({ min: 1 }), whole({ min: 1 })]),
  v.check(([three, two]) => three <= two),
);

/** With these in place of its own, a puzzle's setup is sound whatever is drawn on it. */
export const NO_ITEMS = { mods: ['placed'], placed: [] } as const;

const looseSchema = v.looseObject({
  walls: v.array(whole()),
  mods: v.array(v.string()),
  placed: v.optional(placedSchema),
});

/** Unlike a setup that is played, it may have walls or items under its start, and modifiers that clash. */
export function isDraftSetup(input: unknown): input is Setup {
  const { success, output } = v.safeParse(looseSchema, input);
  if (!success) return false;
  const { walls, mods, placed, ...rest } = output;
  const bare: unknown = { ...rest, walls: [], ...(placed ? NO_ITEMS : { mods: [] }) };
  if (!v.is(setupSchema, bare)) return false;
  const { width, height } = bare as Setup;
  const taken = [...walls, ...(placed ?? []).map(({ cell }) => cell)];
  return (
    Math.max(width, height) <= (placed ? PUZZLE_SIDE.max : LONGEST_DRAWN_SIDE) &&
    (!placed || (new Set(taken).size === taken.length && taken.every((cell) => cell < width * height))) &&
    inRunningOrder(mods).join() === mods.join() &&
    walls.every((cell, index) => cell < (walls[index + 1] ?? width * height))
  );
}

const paperCellsSchema = v.array(whole({ max: LONGEST_DRAWN_SIDE ** 2 - 1 }));

const draftSchema: v.GenericSchema<unknown, Draft> = v.object({
  name: nameSchema,
  setup: v.custom<Setup>(isDraftSetup),
  offcuts: v.optional(paperCellsSchema),
  bestSteps: v.optional(whole({ min: 1 })),
  starSteps: v.optional(starStepsSchema),
});

export interface StoredLevel {
  /** When it was last changed. It orders the list, and never decides which change is kept. */
  readonly at: number;
  readonly version?: Version;
  readonly draft: Draft;
}

export const storedLevelSchema: v.GenericSchema<unknown, StoredLevel> = v.object({
  at: timeSchema,
  version: v.optional(versionSchema),
  draft: draftSchema,
});

const stepsSchema = v.array(v.object({ bare: draftSchema, flipped: paperCellsSchema }));

export const historySchema: v.GenericSchema<unknown, History> = v.object({
  past: stepsSchema,
  present: draftSchema,
  future: stepsSchema,
});
