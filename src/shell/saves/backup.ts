import * as v from 'valibot';
import { GAME_KINDS } from '../../game-kinds.ts';
import type { Ledger } from '../backup/table.ts';
import {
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

const kindOf = (save: SaveHeader) => GAME_KINDS.find((kind) => isOfKind(kind, save));

const endingLedger: Ledger<Version> = {
  ...endings,
  read: (store) => store.all(endings),
  async merge(store, entries) {
    await Promise.all([...entries].map(([id, version]) => endGame(store, id, version)));
  },
};

const saveLedger: Ledger<Save> = {
  name: 'game',
  schema: v.pipe(
    saveSchema,
    v.check((save) => !!kindOf(save)),
  ),
  async read(store) {
    const saves = await Promise.all(
      (await listSaves(store, GAME_KINDS)).map((save) => withPages(store, save)),
    );
    return new Map(saves.map((save) => [keyOf(save), save]));
  },
  isTrue: (save) => kindOf(save)!.isTrue?.(save),
  async merge(store, saves) {
    for (const save of saves.values()) await mergeSave(store, save, { isOld: true });
  },
};

export const SAVED_GAME_LEDGERS: readonly Ledger[] = [endingLedger, saveLedger];
