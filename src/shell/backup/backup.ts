import * as v from 'valibot';
import { writeOrFail } from '../../platform/database.ts';
import type { Work } from '../../platform/slices.ts';
import { Refusal } from '../refusal.ts';
import { loadBackupTables } from '../saves/backup.ts';
import { loadGameKinds, readSaves } from '../saves/finding.ts';
import { forgetLaunchHint } from '../saves/launch-hint.ts';
import { type StoredSettings, isStoredSettings, storedSettings } from '../settings/settings.ts';
import { adoptSettings } from './adopt-settings.ts';
import { readBackup, writeBackup } from './file.ts';
import type { BackupTable } from './table.ts';
import { backupWords as text } from './words.ts';

function contentsSchema(known: readonly BackupTable[]) {
  const tables = known.map(
    ({ name, schema }) => [name, v.optional(v.record(v.string(), schema), {})] as const,
  );
  const settings = v.custom<StoredSettings>(isStoredSettings);
  return v.object({ settings, tables: v.strictObject(Object.fromEntries(tables)) });
}

export async function exportBackup(): Promise<string> {
  const tables: Record<string, object> = {};
  const [kinds, known] = await Promise.all([loadGameKinds(), loadBackupTables()]);
  await readSaves(kinds, async (store) => {
    for (const table of known)
      if (table.read) tables[table.name] = Object.fromEntries(await table.read(store));
  });
  const { changes: _, ...chosen } = storedSettings();
  return writeBackup({ settings: { version: 1, ...chosen }, tables });
}

/** Checks all of the file, through `perform`, before it changes anything. */
export async function importBackup(file: string, perform: (work: Work<void>) => Promise<void>) {
  const known = await loadBackupTables();
  const contents = v.safeParse(contentsSchema(known), await readBackup(file), { abortEarly: true });
  // Its checksum held, so what this version cannot read was written by another.
  if (!contents.success) throw new Refusal(text.newer);
  const tables = known.map((table) => ({
    table,
    entries: new Map(Object.entries(contents.output.tables[table.name]!)),
  }));

  const checks = tables.flatMap(({ table, entries }) =>
    [...entries].flatMap(([key, entry]) => table.verify?.(entry, key) ?? []),
  );
  await perform(verifyAll(await Promise.all(checks)));

  await writeOrFail(async (store) => {
    for (const { table, entries } of tables) await table.merge(store, entries, known);
  });
  forgetLaunchHint();
  adoptSettings(contents.output.settings);
}

function* verifyAll(checks: Work<boolean>[]): Work<void> {
  for (const [index, check] of checks.entries()) {
    let next = check.next();
    for (; !next.done; next = check.next()) yield (index + next.value) / checks.length;
    if (!next.value) throw new Refusal(text.altered);
  }
}
