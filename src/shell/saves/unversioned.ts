/** Format 1 gave a save no version, so where it stands must be worked out from what it holds. */
import crc32 from 'crc-32';
import type { Transaction } from '../../platform/transaction.ts';
import {
  type GameKind,
  type Save,
  type Snapshot,
  endings,
  isOfKind,
  mergeSave,
  savesOfGame,
  withPages,
} from './saved-games.ts';
import { join } from './version.ts';

/** The same for the same content, on any device. */
export const idFrom = (content: unknown) => (crc32.str(JSON.stringify(content)) >>> 0).toString(36);

/** `continues` says whether `later` holds all the play that `earlier` does. */
export async function adoptUnversioned<State>(
  store: Transaction,
  kind: GameKind<State>,
  save: Omit<Save<State>, 'kind' | 'writer' | 'version'>,
  continues: (later: Snapshot<State>, earlier: Snapshot<State>) => boolean,
): Promise<void> {
  if (await store.get(endings, save.id)) return;
  const others = await Promise.all(
    (await savesOfGame(store, save.id))
      .filter((other) => isOfKind(kind, other))
      .map((other) => withPages(store, other)),
  );
  if (others.some((other) => continues(other, save))) return;
  const writer = idFrom([kind.progressOf(save.state), save.pages, save.at]);
  const earlier = others.filter((other) => continues(save, other)).map(({ version }) => version);
  const version = join({ [writer]: 1 }, ...earlier);
  await mergeSave(store, { ...save, kind: kind.name, writer, version }, { isOld: true });
}
