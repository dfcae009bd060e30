import * as v from 'valibot';
import type { BackupTable } from '../backup/table.ts';
import { loadParts } from '../feature.ts';
import { loadGameKinds } from './finding.ts';
import {
  type GameKind,
  type Save,
  type SaveHeader,
  endGame,
  endings,
  isOfKind,
  keyOf,
  listSaves,
  mergeSave,
  saveSchema,
  withPages,
} from './saved-games.ts';
import type { Version } from './version.ts';

const endingsBackup: BackupTable<Version> = {
  ...endings,
  read: (store) => store.all(endings),
  async merge(store, entries) {
    await Promise.all([...entries].map(([id, version]) => endGame(store, id, version)));
  },
};

function backupOfSaves(kinds: readonly GameKind[]): BackupTable<Save> {
  const kindOf = (save: SaveHeader) => kinds.find((kind) => isOfKind(kind, save));
  const isKnown = (save: v.InferOutput<typeof saveSchema>) => !!kindOf(save);
  return {
    name: 'game',
    schema: v.pipe(saveSchema, v.check(isKnown)),
    async read(store) {
      const saves = await Promise.all((await listSaves(store, kinds)).map((save) => withPages(store, save)));
      return new Map(saves.map((save) => [keyOf(save), save]));
    },
    verify: (save) => kindOf(save)!.verify?.(save),
    async merge(store, saves) {
      for (const save of saves.values()) await mergeSave(store, save, { isOld: true });
    },
  };
}

/** Everything that a backup carries: the saved games, and each feature's tables. */
export async function loadBackupTables(): Promise<BackupTable[]> {
  const [kinds, backups] = await Promise.all([loadGameKinds(), loadParts('backup')]);
  const ofFeatures = backups.flatMap((part) => part.tables);
  const tables: BackupTable[] = [endingsBackup, backupOfSaves(kinds), ...ofFeatures];
  return tables.toSorted((a, b) => Number(!!a.mergesLast) - Number(!!b.mergesLast));
}
