import { campaignKind } from './brawler/keeping/saves.ts';
import { campaignListing } from './brawler/screens/unfinished.tsx';
import type { SaveHeader } from './shell/saves/saved-games.ts';
import type { Listing } from './shell/ui/row.tsx';
import { duelKind } from './snake/keeping/duel-saves.ts';
import { runKind } from './snake/keeping/saves.ts';
import { duelListing, runListing } from './snake/screens/unfinished.tsx';

/** How Continue lists each kind of game. */
export const SHELVES: Record<string, (save: SaveHeader<never>) => Listing> = {
  [runKind.name]: runListing,
  [duelKind.name]: duelListing,
  [campaignKind.name]: campaignListing,
};
