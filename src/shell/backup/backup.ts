import * as v from 'valibot';
import { LEDGERS } from '../../ledgers.ts';
import { writeOrFail } from '../../platform/database.ts';
import type { Work } from '../../platform/slices.ts';
import { Refusal } from '../refusal.ts';
import { readSaves } from '../saves/finding.ts';
import { forgetLaunchHint } from '../saves/launch-hint.ts';
import { keepingWords } from '../saves/words.ts';
import { settings, storedSettingsSchema } from '../settings/settings.ts';
import { adoptSettings } from './adopt-settings.ts';
import { readBackup, writeBackup } from './file.ts';

const text = keepingWords.backup;

const contentsSchema = v.object({
  settings: storedSettingsSchema,
  tables: v.strictObject(
    Object.fromEntries(
      LEDGERS.map(({ name, schema }) => [name, v.optional(v.record(v.string(), schema), {})]),
    ),
  ),
});

export async function exportBackup(): Promise<string> {
  const tables: Record<string, object> = {};
  await readSaves(async (store) => {
    for (const ledger of LEDGERS)
      if (ledger.read) tables[ledger.name] = Object.fromEntries(await ledger.read(store));
  });
  return writeBackup({ settings: { version: 1, ...settings.peek() }, tables });
}

/** Checks all of the file, through `perform`, before it changes anything. */
export async function importBackup(
  file: string,
  perform: (work: Work<void>) => Promise<void>,
): Promise<void> {
  const contents = v.safeParse(contentsSchema, await readBackup(file), { abortEarly: true });
  // Its checksum held, so what this version cannot read was written by another.
  if (!contents.success) throw new Refusal(text.newer);
  const tables = LEDGERS.map((ledger) => ({
    ledger,
    entries: new Map(Object.entries(contents.output.tables[ledger.name]!)),
  }));

  const checks = tables.flatMap(({ ledger, entries }) =>
    [...entries].flatMap(([key, entry]) => ledger.isTrue?.(entry, key) ?? []),
  );
  await perform(allHold(await Promise.all(checks)));

  await writeOrFail(async (store) => {
    for (const { ledger, entries } of tables) await ledger.merge(store, entries);
  });
  forgetLaunchHint();
  adoptSettings(contents.output.settings);
}

function* allHold(checks: Work<boolean>[]): Work<void> {
  for (const [index, check] of checks.entries()) {
    let next = check.next();
    for (; !next.done; next = check.next()) yield (index + next.value) / checks.length;
    if (!next.value) throw new Refusal(text.altered);
  }
}
