import { type Ledger, ledgerOf } from '../../shell/backup/ledger.ts';
import { bestOfBoth, records } from './records.ts';
import { saves } from './saves.ts';

export const BRAWLER_LEDGERS: readonly Ledger[] = [
  ledgerOf(records, bestOfBoth),
  ledgerOf(saves, (mine, theirs) => (theirs.savedAt > mine.savedAt ? theirs : mine)),
];
