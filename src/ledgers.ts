import { BRAWLER_LEDGERS } from './games/brawler/storage/backup.ts';
import { SNAKE_LEDGERS } from './games/snake/storage/backup.ts';
import type { Ledger } from './shell/backup/table.ts';
import { SAVED_GAME_LEDGERS } from './shell/saves/backup.ts';

/** Everything that a backup carries. */
export const LEDGERS: readonly Ledger[] = [...SAVED_GAME_LEDGERS, ...SNAKE_LEDGERS, ...BRAWLER_LEDGERS];
