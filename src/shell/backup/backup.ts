import * as v from 'valibot';
import { LEDGERS } from '../../ledgers.ts';
import { writeOrFail } from '../../platform/database.ts';
import type { Work } from '../../platform/slices.ts';
import { Refusal } from '../refusal.ts';
import { DEFAULT_SETTINGS, type Settings, changeSettings, settings, settingsSchema } from '../settings.ts';
import { keepingWords } from '../words/keeping.ts';
import { readBackup, writeBackup } from './file.ts';

const text = keepingWords.backup;

const contentsSchema = v.object({
  settings: settingsSchema,
  tables: v.strictObject(
    Object.fromEntries(
      LEDGERS.map(({ name, schema }) => [name, v.optional(v.record(v.string(), schema), {})]),
    ),
  ),
});

export async function exportBackup(): Promise<string> {
  const tables = await writeOrFail((store) =>
    Promise.all(
      LEDGERS.map(async (ledger) => [ledger.name, Object.fromEntries(await ledger.read(store))] as const),
    ),
  );
  if (!tables) throw new Refusal(text.cannotSave);
  return writeBackup({ settings: settings.peek(), tables: Object.fromEntries(tables) });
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

  const isMerged = await writeOrFail(async (store) => {
    for (const { ledger, entries } of tables) await ledger.merge(store, entries);
    return true;
  });
  if (!isMerged) throw new Refusal(text.cannotSave);
  adoptSettings(contents.output.settings);
}

function* allHold(checks: Work<boolean>[]): Work<void> {
  for (const [index, check] of checks.entries()) {
    let next = check.next();
    for (; !next.done; next = check.next()) yield (index + next.value) / checks.length;
    if (!next.value) throw new Refusal(text.altered);
  }
}

/** A setting that was chosen on this device stays. */
function adoptSettings(theirs: Settings): void {
  const mine = settings.peek();
  const chosen = Object.entries(mine).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  changeSettings({
    ...theirs,
    ...Object.fromEntries(chosen),
    seen: [...new Set([...mine.seen, ...theirs.seen])],
  });
}
