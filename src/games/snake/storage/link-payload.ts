/** What a shared link's code holds: a line of JSON that starts with its kind and a setup, then raw bytes. */
import { concatUint8Arrays, stringToUint8Array, uint8ArrayToString } from 'uint8array-extras';
import * as v from 'valibot';
import { alteredCode, readCode, writeCode } from '../../../shell/links/code.ts';
import { linkWords } from '../../../shell/links/words.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Size } from '../rules/grid.ts';
import { ALL_MODIFIER_NAMES, LATEST_EDITION } from '../rules/modifiers.ts';
import type { Setup } from '../rules/setup.ts';
import { setupSchema } from './setup-schema.ts';

const LINE_FEED = 10;
/** By position, since their names would be a quarter of a typical link. */
const FIELDS = ['width', 'height', 'stepMs', 'pace', 'points', 'foods', 'goal', 'seed'] as const;

/** An edition travels among the modifiers, so that any release that lacks it says that the link is newer. */
const markOf = (edition: number) => `e${edition}`;

const numbers = v.array(v.number());
const headSchema = v.tuple([
  v.string(),
  numbers,
  v.array(numbers),
  numbers,
  v.array(v.string()),
  v.unknown(),
  v.optional(v.unknown()),
  v.optional(v.unknown()),
]);

export interface LinkPayload<Details> {
  readonly setup: Setup;
  readonly details: Details;
  readonly bytes: Uint8Array;
}

export function writePayload(kind: string, { setup, details, bytes }: LinkPayload<unknown>): Promise<string> {
  const starts = setup.starts.map(({ head, heading, length }) => [head, heading, length]);
  // The gaps between walls repeat, and so deflate well.
  const gaps = setup.walls.map((cell, index) => cell - (setup.walls[index - 1] ?? 0));
  const names = setup.edition ? [...setup.mods, markOf(setup.edition)] : setup.mods;
  const head = [
    kind,
    FIELDS.map((field) => setup[field]),
    starts,
    gaps,
    names,
    details,
    ...(setup.rival ? [null, setup.rival] : setup.placed ? [setup.placed] : []),
  ];
  return writeCode(concatUint8Arrays([stringToUint8Array(`${JSON.stringify(head)}\n`), bytes]));
}

/** `checkPuzzle` can name what is wrong with a puzzle's size, before the schema calls it damaged. */
export async function readPayload<Details>(
  kind: string,
  code: string,
  schema: v.GenericSchema<unknown, Details>,
  checkPuzzle?: (puzzle: Size & { placed: unknown[] }) => void,
): Promise<LinkPayload<Details>> {
  const bytes = await readCode(code);
  const headEnd = bytes.indexOf(LINE_FEED);
  try {
    const [itsKind, fields, starts, gaps, names, details, placed, rival] = v.parse(
      headSchema,
      JSON.parse(uint8ArrayToString(bytes.subarray(0, headEnd))),
      { abortEarly: true },
    );
    if (itsKind !== kind) throw alteredCode();
    const mods = names.filter((name) => name !== markOf(LATEST_EDITION));
    if (mods.some((name) => !ALL_MODIFIER_NAMES.some((known) => known === name)))
      throw new Refusal(linkWords.badCode.newer);
    const [width = 0, height = 0] = fields;
    if (Array.isArray(placed)) checkPuzzle?.({ width, height, placed });
    let cell = 0;
    const setup = {
      ...Object.fromEntries(FIELDS.map((field, index) => [field, fields[index]])),
      starts: starts.map(([head, heading, length]) => ({ head, heading, length })),
      walls: gaps.map((gap) => (cell += gap)),
      mods,
      ...(rival ? { rival } : placed !== undefined && { placed }),
      ...(mods.length < names.length && { edition: LATEST_EDITION }),
    };
    return {
      setup: v.parse(setupSchema, setup, { abortEarly: true }),
      details: v.parse(schema, details),
      bytes: bytes.subarray(headEnd + 1),
    };
  } catch (error) {
    throw error instanceof Refusal ? error : alteredCode();
  }
}
