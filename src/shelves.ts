import { campaignListing } from './games/brawler/play/unfinished.tsx';
import { campaignKind } from './games/brawler/storage/saves.ts';
import { duelKind } from './games/snake/duel/saves.ts';
import { duelListing, runListing } from './games/snake/play/unfinished.tsx';
import { runKind } from './games/snake/storage/saves.ts';
import type { SaveHeader } from './shell/saves/saved-games.ts';
import type { Listing } from './shell/ui/row.tsx';

/** How Continue lists each kind of game. */
export const SHELVES: Record<string, (save: SaveHeader<never>) => Listing> = {
  [runKind.name]: runListing,
  [duelKind.name]: duelListing,
  [campaignKind.name]: campaignListing,
};
