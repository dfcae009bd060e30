/** One round as the code of a link: a line of JSON that says which duel it was, then its turns. */
import { concatUint8Arrays, stringToUint8Array, uint8ArrayToString } from 'uint8array-extras';
import * as v from 'valibot';
import { whole } from '../../../../platform/schemas.ts';
import { readAddress } from '../../../../shell/links/address.ts';
import { alteredCode, readCode, writeCode } from '../../../../shell/links/code.ts';
import { linkWords } from '../../../../shell/links/words.ts';
import { Refusal } from '../../../../shell/refusal.ts';
import type { RunRecord } from '../../rules/record.ts';
import { readTurns, writeTurns } from '../../storage/turn-bytes.ts';
import { duelLink, readDuel } from '../link.ts';
import { type Duel, roundSetup } from '../rounds.ts';
import { seatsSchema } from '../saves.ts';

const KIND = 'd';
const LINE_FEED = 10;
const headSchema = v.strictTuple([v.literal(KIND), v.string(), v.array(v.string()), v.boolean(), whole()]);

/** It carries no winner: whoever opens it plays it through the rules. */
export interface SharedRound {
  readonly duel: Duel;
  readonly record: RunRecord;
}

export function writeRoundCode({ duel, record: { setup, steps, turns } }: SharedRound): Promise<string> {
  // The options of a link cannot seat a rival of the ladder, so they give only the number of seats.
  const { rest } = readAddress(duelLink({ ...duel, seats: duel.seats.map(() => 'human'), seed: setup.seed }));
  const head = JSON.stringify([KIND, rest, duel.seats, !!duel.variesStarts, steps]);
  return writeCode(
    concatUint8Arrays([stringToUint8Array(`${head}\n`), writeTurns(turns, duel.seats.length)]),
  );
}

export async function readRoundCode(code: string): Promise<SharedRound> {
  const bytes = await readCode(code);
  const headEnd = bytes.indexOf(LINE_FEED);
  const [, options, names, variesStarts, steps] = orRefuse(alteredCode(), () =>
    v.parse(headSchema, JSON.parse(uint8ArrayToString(bytes.subarray(0, headEnd)))),
  );
  // The code has a checksum, so a name that is not known here is one of a later release.
  const [{ seed, ...board }, seats] = orRefuse(
    new Refusal(linkWords.badCode.newer),
    () => [readDuel(options), v.parse(seatsSchema, names)] as const,
  );
  const turns = readTurns(bytes.subarray(headEnd + 1), board.seats.length, steps);
  if (!turns || seed === undefined || seats.length !== board.seats.length) throw alteredCode();
  const duel = { ...board, seats, variesStarts };
  return { duel, record: { setup: roundSetup(duel, seed), steps, turns } };
}

function orRefuse<T>(refusal: Refusal, read: () => T): T {
  try {
    return read();
  } catch {
    throw refusal;
  }
}
