/**
 * Unfinished games of every kind, and the one rule that they all go by: a save beats the one that it came
 * from, a game that has ended stays ended, and two saves that have diverged are both kept.
 */
import * as v from 'valibot';
import { timeSchema } from '../../platform/schemas.ts';
import type { Work } from '../../platform/slices.ts';
import type { Table, Transaction } from '../../platform/transaction.ts';
import { type Version, idSchema, includes, join, orderAfter, versionSchema } from './version.ts';

export interface GameKind<State = unknown> {
  readonly name: string;
  /** Strict, so that a newer release's game is left alone rather than misread. */
  readonly schema: v.GenericSchema<unknown, State>;
  /** Differs whenever there is something new to save. */
  progressOf(state: State): string;
  /** Whether a save from outside is what it claims to be. */
  verify?(save: Save<State>): Promise<Work<boolean>>;
  /** Takes over the games that format 1 stored, by `adoptUnversioned`. */
  upgrade?(store: Transaction): Promise<void>;
}

/** What a game gives to be saved. The long part is in pages, so that a save rewrites only those that changed. */
export interface Snapshot<State> {
  readonly state: State;
  readonly pages: readonly string[];
}

export interface SaveHeader<State = unknown> {
  readonly id: string;
  /** Who changed it last. Saves of one game that have diverged differ in this. */
  readonly writer: string;
  readonly version: Version;
  readonly kind: string;
  /** Opens it. */
  readonly link: string;
  readonly at: number;
  readonly state: State;
}
export type Save<State = unknown> = SaveHeader<State> & Snapshot<State>;

const headerFields = {
  id: idSchema,
  writer: idSchema,
  version: versionSchema,
  kind: v.string(),
  link: v.pipe(v.string(), v.startsWith('#/')),
  at: timeSchema,
  state: v.unknown(),
};
export const pageSchema = v.pipe(v.string(), v.base64());
export const saveSchema = v.strictObject({ ...headerFields, pages: v.array(pageSchema) });

/** `order` says which was played last, whatever the clock has done. */
const headers: Table<SaveHeader & { order: number }> = {
  name: 'game',
  schema: v.strictObject({ ...headerFields, order: timeSchema }),
};
const pages: Table<string> = { name: 'gamePage', schema: pageSchema };
const latestOrder: Table<number> = { name: 'gameOrder', schema: timeSchema };
/** By id, how far each game had come when it was finished or dropped. */
export const endings: Table<Version> = { name: 'gameEnding', schema: versionSchema };

export const keyOf = ({ id, writer }: SaveHeader) => `${id} ${writer}`;
const pageKey = (save: SaveHeader, page: number) => `${keyOf(save)} ${String(page).padStart(8, '0')}`;

export const isOfKind = <State>(kind: GameKind<State>, save: SaveHeader): save is SaveHeader<State> =>
  save.kind === kind.name && v.is(kind.schema, save.state);

export async function savesOfGame(store: Transaction, id: string): Promise<SaveHeader[]> {
  return [...(await store.all(headers, `${id} `)).values()].map(({ order: _, ...header }) => header);
}

/** The one played last comes first. */
export async function listSaves<State>(
  store: Transaction,
  kinds: readonly GameKind<State>[],
): Promise<SaveHeader<State>[]> {
  return [...(await store.all(headers)).values()]
    .toSorted((a, b) => b.order - a.order)
    .map(({ order: _, ...header }) => header)
    .filter((header): header is SaveHeader<State> => kinds.some((kind) => isOfKind(kind, header)));
}

export async function withPages<State>(store: Transaction, header: SaveHeader<State>): Promise<Save<State>> {
  return { ...header, pages: [...(await store.all(pages, `${keyOf(header)} `)).values()] };
}

export async function hasEnded(store: Transaction, { id, version }: SaveHeader): Promise<boolean> {
  const ending = await store.get(endings, id);
  return !!ending && includes(ending, version);
}

/** Whether this very game has gone on, or ended, somewhere else. */
export async function isOvertaken(store: Transaction, save: SaveHeader): Promise<boolean> {
  const isLater = ({ version }: SaveHeader) =>
    includes(version, save.version) && !includes(save.version, version);
  return (await hasEnded(store, save)) || (await savesOfGame(store, save.id)).some(isLater);
}

interface MergeOptions {
  /** It comes from a backup or an older format, so it has not just been played. */
  readonly isOld?: boolean;
  /** An earlier save by the same writer. If that is what is stored, its pages need not be written again. */
  readonly earlier?: Save;
}

export async function mergeSave(store: Transaction, save: Save, { isOld, earlier }: MergeOptions = {}) {
  const others = await savesOfGame(store, save.id);
  if ((await hasEnded(store, save)) || others.some(({ version }) => includes(version, save.version))) return;

  let storedPages: readonly string[] = [];
  for (const other of others.filter(({ version }) => includes(save.version, version))) {
    const isEarlier =
      other.writer === save.writer && earlier?.version[save.writer] === other.version[save.writer];
    if (earlier && isEarlier) storedPages = earlier.pages;
    else await remove(store, other);
  }
  for (let page = 0; page < Math.max(save.pages.length, storedPages.length); page++) {
    const text = save.pages[page];
    if (text === undefined) store.delete(pages, pageKey(save, page));
    else if (text !== storedPages[page]) store.put(pages, pageKey(save, page), text);
  }
  const { pages: _, ...header } = save;
  await putHeader(store, header, isOld ? save.at : undefined);
}

/** Marks a game as finished or dropped at this version. Any save that has diverged from it stays. */
export async function endGame(store: Transaction, id: string, version: Version): Promise<void> {
  const ending = join((await store.get(endings, id)) ?? {}, version);
  store.put(endings, id, ending);
  for (const save of await savesOfGame(store, id))
    if (includes(ending, save.version)) await remove(store, save);
}

/** Makes this the one that its link, and the bare URL, resume. */
export async function bringForward(store: Transaction, save: SaveHeader): Promise<void> {
  const stored = await store.get(headers, keyOf(save));
  if (stored) await putHeader(store, stored);
}

/** For a save that its rules cannot play. */
export async function setSaveAside(store: Transaction, save: Save): Promise<void> {
  store.setAside(headers, keyOf(save), save);
  await remove(store, save);
}

async function putHeader(store: Transaction, header: SaveHeader, oldOrder?: number): Promise<void> {
  const latest = (await store.get(latestOrder, '')) ?? 0;
  const order = oldOrder ?? orderAfter(latest);
  store.put(latestOrder, '', Math.max(latest, order));
  store.put(headers, keyOf(header), { ...header, order });
}

async function remove(store: Transaction, save: SaveHeader): Promise<void> {
  store.delete(headers, keyOf(save));
  await store.deleteAll(pages, `${keyOf(save)} `);
}
