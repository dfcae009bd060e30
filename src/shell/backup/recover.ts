/** Brings back whatever an older release set aside and this one can read, as if it came in a backup. */
import * as v from 'valibot';
import { read, write } from '../../platform/database.ts';
import { inSlices } from '../../platform/slices.ts';
import { slotsSetAside } from '../../platform/storage.ts';
import { SET_ASIDE } from '../../platform/transaction.ts';
import { loadBackupTables } from '../saves/backup.ts';
import { isStoredSettings } from '../settings/settings.ts';
import { adoptSettings } from './adopt-settings.ts';

export async function recoverSetAside(): Promise<void> {
  const tables = await loadBackupTables();
  for (const slot of slotsSetAside('settings', isStoredSettings)) {
    adoptSettings(slot.read() ?? {});
    slot.clear();
  }
  for (const table of tables) await table.recover?.();
  for (const [path, value] of await read((store) => store.entries(SET_ASIDE))) {
    const [, name, key = ''] = /^(.*?)\/(.*)\/\d+$/s.exec(path) ?? [];
    const table = tables.find((each) => each.name === name);
    const entry = table && v.safeParse(table.schema, value);
    if (!entry?.success) continue;
    const check = await table!.verify?.(entry.output, key);
    if (check && !(await inSlices(check))) continue;
    await write(async (store) => {
      await table!.merge(store, new Map([[key, entry.output]]), tables);
      store.delete(SET_ASIDE, path);
    });
  }
}
