/** The latest state of each long run, so that opening it need not play it all again. Any may be lost: the record is the truth. */
import crc32 from 'crc-32';
import * as v from 'valibot';
import { read, writeOrFail } from '../../../platform/database.ts';
import type { Table } from '../../../platform/transaction.ts';
import { copyGame } from '../rules/copy.ts';
import type { Game } from '../rules/game.ts';
import { type RunRecord, turnsBefore } from '../rules/record.ts';

/** This many steps of the heaviest mix take a few frames to play again. */
export const CHECKPOINT_STEPS = 256;
/** Runs share these by their setups, so the table never grows. */
const SLOTS = 32;

const schema = v.object({ steps: v.number(), origin: v.string(), game: v.custom<Game>(() => true) });
const checkpoints: Table<v.InferOutput<typeof schema>> = { name: 'checkpoint', schema };

/** The same whatever order storage has put the fields in. */
const textOf = ({ setup }: RunRecord) =>
  JSON.stringify(setup, (_, value: unknown) =>
    value?.constructor === Object ? Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)) : value,
  );

const slotOf = (record: RunRecord) => String((crc32.str(textOf(record)) >>> 0) % SLOTS);

/** A record only grows, so each checksum goes on from the one before. */
const checksums = new WeakMap<RunRecord, { turns: number; sum: number }>();

function checksumOf(record: RunRecord, turns: number): number {
  const last = checksums.get(record);
  const from = last && last.turns <= turns ? last : { turns: 0, sum: crc32.str(textOf(record)) };
  const sum = crc32.buf(
    new Uint8Array(Float64Array.from(record.turns.slice(from.turns, turns)).buffer),
    from.sum,
  );
  checksums.set(record, { turns, sum });
  return sum;
}

/** All that a state follows from. This script's URL changes with any of the rules, and so with the shape of a `Game`. */
const originOf = (record: RunRecord, steps: number) =>
  `${import.meta.url} ${checksumOf(record, turnsBefore(record, steps))}`;

export async function keepCheckpoint({ record, game }: { record: RunRecord; game: Game }): Promise<void> {
  if (game.steps < CHECKPOINT_STEPS || game.end) return;
  const checkpoint = { steps: game.steps, origin: originOf(record, game.steps), game: copyGame(game) };
  await writeOrFail((store) => store.put(checkpoints, slotOf(record), checkpoint)).catch(() => {});
}

/** A state that this very record passes through. */
export async function findCheckpoint(record: RunRecord): Promise<Game | undefined> {
  if (record.steps < CHECKPOINT_STEPS) return undefined;
  const found = await read((store) => store.get(checkpoints, slotOf(record))).catch(() => undefined);
  const fits = found && found.steps <= record.steps && found.origin === originOf(record, found.steps);
  return fits ? found.game : undefined;
}
