/** All that the first frame needs from storage. */
import * as v from 'valibot';
import { type Table, transact } from '../../platform/database.ts';

/** `played` is the link played last, and `chosen` the last `#/snake` one. */
const last: Table<string> = { name: 'last', schema: v.string() };

export const SAVES = 'save';
export const savesAt = (link: string) => `${link} `;

export const hasSave = (link: string) => transact((store) => store.has({ name: SAVES }, savesAt(link)));

export function notePlayed(link: string): void {
  void transact((store) => {
    store.put(last, 'played', link);
    if (link.startsWith('#/snake')) store.put(last, 'chosen', link);
  });
}

export async function readLastGame(): Promise<{ chosen?: string; unfinished?: string }> {
  const found = await transact(async (store) => {
    const [chosen, played] = await Promise.all([store.get(last, 'chosen'), store.get(last, 'played')]);
    const isUnfinished = played && (await store.has({ name: SAVES }, savesAt(played)));
    return { chosen, unfinished: isUnfinished ? played : undefined };
  });
  return found ?? {};
}
