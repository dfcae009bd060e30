/** Brings back whatever an older release set aside and this one can read, as if it came in a backup. */
import * as v from 'valibot';
import { LEDGERS } from '../../ledgers.ts';
import { read, write } from '../../platform/database.ts';
import { inSlices } from '../../platform/slices.ts';
import { slotsSetAside } from '../../platform/storage.ts';
import { SET_ASIDE } from '../../platform/transaction.ts';
import { storedSettingsSchema } from '../settings/settings.ts';
import { adoptSettings } from './adopt-settings.ts';

export async function recoverSetAside(): Promise<void> {
  for (const slot of slotsSetAside('settings', storedSettingsSchema)) {
    adoptSettings(slot.read() ?? {});
    slot.clear();
  }
  for (const ledger of LEDGERS) await ledger.recover?.();
  for (const [path, value] of await read((store) => store.entries(SET_ASIDE))) {
    const [, name, key = ''] = /^(.*?)\/(.*)\/\d+$/s.exec(path) ?? [];
    const ledger = LEDGERS.find((each) => each.name === name);
    const entry = ledger && v.safeParse(ledger.schema, value);
    if (!entry?.success) continue;
    const check = await ledger!.isTrue?.(entry.output, key);
    if (check && !(await inSlices(check))) continue;
    await write(async (store) => {
      await ledger!.merge(store, new Map([[key, entry.output]]));
      store.delete(SET_ASIDE, path);
    });
  }
}
