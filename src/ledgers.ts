import { BRAWLER_LEDGERS } from './brawler/keeping/ledgers.ts';
import type { Ledger } from './shell/backup/ledger.ts';
import { SAVED_GAME_LEDGERS } from './shell/saves/ledgers.ts';
import { SNAKE_LEDGERS } from './snake/keeping/ledgers.ts';

/** Everything that a backup carries. */
export const LEDGERS: readonly Ledger[] = [...SAVED_GAME_LEDGERS, ...SNAKE_LEDGERS, ...BRAWLER_LEDGERS];
