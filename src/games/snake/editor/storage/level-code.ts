import * as v from 'valibot';
import { alteredCode } from '../../../../shell/links/code.ts';
import { linkWords } from '../../../../shell/links/words.ts';
import { Refusal } from '../../../../shell/refusal.ts';
import type { Size } from '../../rules/grid.ts';
import { inRunningOrder } from '../../rules/modifiers.ts';
import type { Level } from '../../setups/level.ts';
import { readPayload, writePayload } from '../../storage/link-payload.ts';
import { refuseUnplayable } from '../draft/level-check.ts';
import { nameSchema, starStepsSchema } from './level-schema.ts';

const KIND = 'l';
const detailsSchema = v.strictTuple([nameSchema, starStepsSchema, v.array(v.string())]);

const wallBytesFor = ({ width, height }: Size) => Math.ceil((width * height) / 8);

/**
 * The walls (a bit for each cell) and the modifiers travel beside the payload's setup, which would
 * refuse a start on a wall, or a clash, without saying why.
 */
export function writeLevelCode({ name, setup, starSteps }: Level): Promise<string> {
  const bytes = new Uint8Array(wallBytesFor(setup));
  for (const cell of setup.walls) bytes[cell >> 3]! |= 1 << (cell & 7);
  const bare = { ...setup, walls: [], mods: [] };
  return writePayload(KIND, { setup: bare, details: [name, starSteps, setup.mods], bytes });
}

/** Refuses a level that cannot be played, with the reason that the editor gives. */
export async function readLevelCode(code: string): Promise<Level> {
  const { setup: bare, details, bytes } = await readPayload(KIND, code, detailsSchema);
  const [name, starSteps, names] = details;
  if (bytes.length !== wallBytesFor(bare) || bare.walls.length + bare.mods.length > 0) throw alteredCode();
  const mods = inRunningOrder(names);
  if (mods.length < new Set(names).size) throw new Refusal(linkWords.badCode.newer);
  const cells = Array.from({ length: bare.width * bare.height }, (_, cell) => cell);
  const setup = { ...bare, mods, walls: cells.filter((cell) => bytes[cell >> 3]! & (1 << (cell & 7))) };
  refuseUnplayable(setup);
  return { name, setup, starSteps };
}
