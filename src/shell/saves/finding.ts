/** The way in to the saved games, which first gathers any that are not yet where they belong. */
import * as v from 'valibot';
import { read, write } from '../../platform/database.ts';
import type { Table, Transaction } from '../../platform/transaction.ts';
import { loadParts } from '../feature.ts';
import { forgetLaunchHint, launchHint } from './launch-hint.ts';
import { type GameKind, type Save, listSaves, mergeSave, withPages } from './saved-games.ts';
import { closingSaves } from './saver.ts';

const last: Table<string> = { name: 'last', schema: v.string() };

export const loadGameKinds = async () => (await loadParts('saves')).map(({ kind }) => kind);

export async function readSaves<T>(
  kinds: readonly GameKind[],
  work: (store: Transaction) => Promise<T>,
): Promise<T> {
  const slots = closingSaves();
  const closing = slots.map((slot) => slot.read());
  const gather = async (store: Transaction) => {
    for (const kind of kinds) await kind.upgrade?.(store);
    for (const save of closing) if (save) await mergeSave(store, save);
  };
  const [isGathered, result] = await read(async (store) => {
    await gather(store);
    return [store.changes.size === 0, await work(store)] as const;
  });
  if (!isGathered && !(await write(gather, kinds.map(({ name }) => name).join())).isStored) return result;
  // Another tab may have put a later save in its slot meanwhile.
  for (const [index, slot] of slots.entries())
    if (JSON.stringify(slot.read()?.version) === JSON.stringify(closing[index]?.version)) slot.clear();
  return result;
}

/** The unfinished game that a link resumes. */
export function findSave<State>(kind: GameKind<State>, link: string): Promise<Save<State> | undefined> {
  return readSaves([kind], async (store) => {
    const header = (await listSaves(store, [kind])).find((save) => save.link === link);
    return header && withPages(store, header);
  });
}

/** Makes this what a launch opens when nothing is unfinished. */
export function noteChosen(link: string): void {
  forgetLaunchHint();
  void write((store) => store.put(last, 'chosen', link), noteChosen);
}

export interface Launch {
  readonly chosen?: string;
  /** The link of the unfinished game that was played last. */
  readonly unfinished?: string;
}

export async function readLaunch(): Promise<Launch> {
  const kinds = await loadGameKinds();
  const launch = await readSaves(kinds, async (store) => ({
    chosen: await store.get(last, 'chosen'),
    unfinished: (await listSaves(store, kinds))[0]?.link,
  }));
  if (launch.unfinished) forgetLaunchHint();
  else launchHint.write({ version: 1, chosen: launch.chosen });
  return launch;
}
