import { campaignKind } from './games/brawler/storage/saves.ts';
import { duelKind } from './games/snake/duel/saves.ts';
import { runKind } from './games/snake/storage/saves.ts';
import type { GameKind } from './shell/saves/saved-games.ts';

/** Every kind of game that can be left and resumed. */
export const GAME_KINDS: readonly GameKind[] = [runKind, duelKind, campaignKind];
