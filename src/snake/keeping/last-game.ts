/** All that the first frame needs from storage. */
import * as v from 'valibot';
import { writeOrFail } from '../../platform/database.ts';
import { createSlot } from '../../platform/storage.ts';
import type { Table } from '../../platform/transaction.ts';

/** `played` is the link played last, and `chosen` the last `#/snake` one. */
const last: Table<string> = { name: 'last', schema: v.string() };

/**
 * The `chosen` link again, while no run is known to be unfinished. It spares a launch the wait for the
 * database, but a killed browser can leave it out of date.
 */
export const launchHint = createSlot(
  'launch',
  v.object({ version: v.literal(1), chosen: v.optional(v.string()) }),
);

export const SAVES = 'save';
export const savesAt = (link: string) => `${link} `;

export const hasSave = (link: string) =>
  writeOrFail((store) => store.entries({ name: SAVES }, savesAt(link)).then((all) => all.length > 0));

export function notePlayed(link: string): void {
  launchHint.clear();
  void writeOrFail((store) => {
    store.put(last, 'played', link);
    if (link.startsWith('#/snake')) store.put(last, 'chosen', link);
  });
}

export interface LastGame {
  readonly chosen?: string;
  readonly unfinished?: string;
}

export async function readLastGame(): Promise<LastGame> {
  const found = await writeOrFail(async (store) => {
    const [chosen, played] = await Promise.all([store.get(last, 'chosen'), store.get(last, 'played')]);
    const isUnfinished = played && (await store.entries({ name: SAVES }, savesAt(played))).length > 0;
    return { chosen, unfinished: isUnfinished ? played : undefined };
  });
  if (found && !found.unfinished) launchHint.write({ version: 1, chosen: found.chosen });
  return found ?? {};
}
