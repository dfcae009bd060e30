import { campaignKind } from './brawler/keeping/saves.ts';
import type { GameKind } from './shell/saves/saved-games.ts';
import { duelKind } from './snake/keeping/duel-saves.ts';
import { runKind } from './snake/keeping/saves.ts';

/** Every kind of game that can be left and resumed. */
export const GAME_KINDS: readonly GameKind[] = [runKind, duelKind, campaignKind];
