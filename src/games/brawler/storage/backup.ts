import { type BackupTable, backupOf } from '../../../shell/backup/table.ts';
import { bestOfBoth, records } from './records.ts';
import { format1Backup } from './saves.ts';

export const tables: readonly BackupTable[] = [backupOf(records, bestOfBoth), format1Backup];
