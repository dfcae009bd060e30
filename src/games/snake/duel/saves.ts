/** An unfinished duel, as a saved game. */
import * as v from 'valibot';
import { fits, whole } from '../../../platform/schemas.ts';
import { createSlot } from '../../../platform/storage.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { readAddress } from '../../../shell/links/address.ts';
import type { GameKind } from '../../../shell/saves/saved-games.ts';
import { adoptUnversioned, idFrom } from '../../../shell/saves/unversioned.ts';
import { STYLE_NAMES } from '../bots/duel/styles.ts';
import { SEAT_KINDS } from './feature.ts';
import { DUEL_RULE_NAMES, readDuel } from './link.ts';

export const seatsSchema = v.array(v.picklist([...SEAT_KINDS, ...STYLE_NAMES]));
const wholes = v.array(whole());
const standingSchema = v.strictObject({
  seed: whole(),
  round: whole(),
  wins: wholes,
  steps: whole(),
  turns: wholes,
});
const stateSchema = v.pipe(
  v.strictObject({
    rules: v.picklist(DUEL_RULE_NAMES),
    seats: seatsSchema,
    standing: standingSchema,
  }),
  v.check(({ seats, standing }) => standing.wins.length === seats.length),
);
export type DuelState = v.InferOutput<typeof stateSchema>;

export const duelKind: GameKind<DuelState> = {
  name: 'duel',
  schema: stateSchema,
  progressOf: ({ standing }) => `${standing.round} ${standing.steps}`,
  upgrade,
};

const last: Table<string> = { name: 'last', schema: v.string() };

export const lastDuelLink = async (store: Transaction) =>
  (await store.get(last, 'duel')) ?? format1.read()?.link;
export const noteDuel = (store: Transaction, link: string) => store.put(last, 'duel', link);

const oldSave = v.object({
  link: v.string(),
  standing: v.optional(standingSchema),
  at: v.optional(whole()),
});

/** The duel played last, and the unfinished ones before it. */
const format1 = createSlot(
  'duel',
  fits(v.object({ ...oldSave.entries, earlier: v.optional(v.array(oldSave)) })),
);

async function upgrade(store: Transaction): Promise<void> {
  const stored = format1.read();
  for (const { link, standing, at = Date.now() } of stored ? [stored, ...(stored.earlier ?? [])] : []) {
    if (!standing) continue;
    const { rules, seats } = readDuel(readAddress(link).rest);
    const save = {
      id: idFrom([link, standing.seed]),
      link,
      at,
      state: { rules, seats: [...seats], standing },
      pages: [],
    };
    await adoptUnversioned(
      store,
      duelKind,
      save,
      ({ state: { standing: later } }, { state: { standing: earlier } }) =>
        (later.round - earlier.round || later.steps - earlier.steps) >= 0,
    );
  }
}
