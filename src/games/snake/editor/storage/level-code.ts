import * as v from 'valibot';
import { alteredCode } from '../../../../shell/links/code.ts';
import { linkWords } from '../../../../shell/links/words.ts';
import { Refusal } from '../../../../shell/refusal.ts';
import { refuseOutsideLimits } from '../../puzzles/limits.ts';
import type { Size } from '../../rules/grid.ts';
import { MODIFIER_NAMES, inRunningOrder, loadModifiers } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Level } from '../../setups/level.ts';
import { readPayload, writePayload } from '../../storage/link-payload.ts';
import { setupSchema } from '../../storage/setup-schema.ts';
import { refuseUnplayable } from '../draft/level-check.ts';
import { NO_ITEMS, isDraftSetup, nameSchema, starStepsSchema } from './level-schema.ts';

const KIND = 'l';
const detailsSchema = v.strictTuple([
  nameSchema,
  starStepsSchema,
  v.array(v.string()),
  v.optional(v.array(v.unknown())),
]);

const wallBytesFor = ({ width, height }: Size) => Math.ceil((width * height) / 8);

/**
 * The walls (a bit for each cell), the modifiers and a puzzle's items travel beside the payload's setup, which would
 * refuse a start on a wall, or a clash, without saying why. A puzzle still names `placed` there, so that a release
 * without puzzles says that the link is newer.
 */
export function writeLevelCode({ name, setup, starSteps }: Level): Promise<string> {
  const bytes = new Uint8Array(wallBytesFor(setup));
  for (const cell of setup.walls) bytes[cell >> 3]! |= 1 << (cell & 7);
  const { mods, placed } = setup;
  const bare = { ...setup, walls: [], ...(placed ? NO_ITEMS : { mods: [] }) };
  return writePayload(KIND, {
    setup: bare,
    details: [name, starSteps, mods, ...(placed ? [placed] : [])],
    bytes,
  });
}

/** Refuses a level that cannot be played, with the reason that the editor gives. */
export async function readLevelCode(code: string): Promise<Level> {
  const { setup: bare, details, bytes } = await readPayload(KIND, code, detailsSchema, refuseOutsideLimits);
  const [name, starSteps, names, items] = details;
  if (
    bytes.length !== wallBytesFor(bare) ||
    bare.walls.length > 0 ||
    bare.mods.join() !== (items ? 'placed' : '')
  )
    throw alteredCode();
  const mods = inRunningOrder(names);
  if (mods.length < new Set(names).size) throw new Refusal(linkWords.badCode.newer);
  const cells = Array.from({ length: bare.width * bare.height }, (_, cell) => cell);
  const setup = { ...bare, mods, walls: cells.filter((cell) => bytes[cell >> 3]! & (1 << (cell & 7))) };
  if (items) return { name, setup: await puzzleOf({ ...setup, placed: items }), starSteps };
  refuseUnplayable(setup);
  if (!mods.every((mod) => MODIFIER_NAMES.includes(mod))) throw alteredCode();
  return { name, setup, starSteps };
}

async function puzzleOf(drawn: Size & { placed: unknown[] }): Promise<Setup> {
  refuseOutsideLimits(drawn);
  const setup: unknown = drawn;
  if (!isDraftSetup(setup)) throw alteredCode();
  await loadModifiers(setup.mods);
  refuseUnplayable(setup);
  if (!v.is(setupSchema, setup)) throw alteredCode();
  return setup;
}
