import { loadParts } from '../feature.ts';
import type { Listing } from '../ui/row.tsx';
import { loadGameKinds, readSaves } from './finding.ts';
import { type SaveHeader, listSaves } from './saved-games.ts';

/** Every unfinished game. The one played last comes first. */
export async function readWaiting(): Promise<SaveHeader[]> {
  const kinds = await loadGameKinds();
  return readSaves(kinds, (store) => listSaves(store, kinds));
}

export async function listingOfSave(save: SaveHeader): Promise<Listing> {
  const { savedGame } = (await loadParts('menu')).find((menu) => menu.savedGame?.kind === save.kind)!;
  return savedGame!.list(save as SaveHeader<never>);
}
