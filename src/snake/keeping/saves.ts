/** Unfinished runs in the database. */
import * as v from 'valibot';
import { whole } from '../../platform/schemas.ts';
import { createSlot } from '../../platform/storage.ts';
import type { Table, Transaction } from '../../platform/transaction.ts';
import { type KeptRun, type Summary, newestFirst, pageSchema, summarySchema } from './kept-run.ts';
import { SAVES, savesAt } from './last-game.ts';

/** `writer` tells apart two tabs that both went on with one run. */
const saveSchema = v.object({ ...summarySchema.entries, writer: v.string() });
const markSchema = v.pick(saveSchema, ['writer', 'steps']);
const updateSchema = v.object({
  save: saveSchema,
  /** The save that this writer took over. */
  base: v.optional(markSchema),
  firstPage: whole(),
  pages: v.array(pageSchema),
});

export type Save = v.InferOutput<typeof saveSchema>;
type Mark = v.InferOutput<typeof markSchema>;
export type Update = v.InferOutput<typeof updateSchema>;

const saves: Table<Save> = { name: SAVES, schema: saveSchema };
/** The same entries, read in play, when checking a whole setup would take too much of a frame. */
const marks: Table<Mark> = { name: SAVES, schema: markSchema };
const savedPages: Table<string> = { name: 'savePage', schema: pageSchema };

/** An update that the database may not have had time for, as the page closed. */
export const lastGasp = createSlot('lastGasp', updateSchema);

type Named = Pick<Summary, 'link' | 'id'>;

const keyOf = ({ link, id }: Named) => savesAt(link) + id;
const pagesAt = ({ id }: Named) => `${id} `;

/** Who wrote the stored save, and how far it goes. */
export const storedMark = (store: Transaction, save: Named) => store.get(marks, keyOf(save));

/** Whether what is stored is an earlier state of the very run that this update continues. */
export function continues({ save, base }: Update, stored: Mark | undefined): boolean {
  if (!stored) return false;
  return stored.writer === save.writer || (stored.writer === base?.writer && stored.steps === base.steps);
}

export function writeSave(store: Transaction, { save, firstPage, pages }: Update): void {
  store.put(saves, keyOf(save), save);
  for (const [index, page] of pages.entries()) {
    store.put(savedPages, pagesAt(save) + String(firstPage + index).padStart(8, '0'), page);
  }
}

export async function dropSave(store: Transaction, save: Named): Promise<void> {
  store.delete(saves, keyOf(save));
  await store.deleteAll(savedPages, pagesAt(save));
}

/** Newest first: all of them, or those of one link. */
export async function listSaves(store: Transaction, link?: string): Promise<Save[]> {
  const gasp = lastGasp.read();
  if (gasp) {
    const stored = await storedMark(store, gasp.save);
    if (continues(gasp, stored) && gasp.save.steps > stored!.steps) writeSave(store, gasp);
  }
  return newestFirst((await store.all(saves, link && savesAt(link))).values());
}

export async function withPages(store: Transaction, save: Save): Promise<Save & KeptRun> {
  return { ...save, pages: [...(await store.all(savedPages, pagesAt(save))).values()] };
}

/** Makes this the one that its link resumes. */
export async function bringForward(store: Transaction, save: Named): Promise<void> {
  const stored = await store.get(saves, keyOf(save));
  if (stored) store.put(saves, keyOf(stored), { ...stored, at: Date.now() });
}

export async function setSaveAside(store: Transaction, run: KeptRun): Promise<void> {
  store.setAside(saves, keyOf(run), run);
  await dropSave(store, run);
}
