import { type Ledger, ledgerOf } from '../../../shell/backup/table.ts';
import { bestOfBoth, records } from './records.ts';
import { format1Ledger } from './saves.ts';

export const BRAWLER_LEDGERS: readonly Ledger[] = [ledgerOf(records, bestOfBoth), format1Ledger];
