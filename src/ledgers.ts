import { BRAWLER_LEDGERS } from './brawler/keeping/ledgers.ts';
import type { Ledger } from './shell/backup/ledger.ts';
import { SNAKE_LEDGERS } from './snake/keeping/ledgers.ts';

/** Everything that a backup carries. */
export const LEDGERS: readonly Ledger[] = [...SNAKE_LEDGERS, ...BRAWLER_LEDGERS];
