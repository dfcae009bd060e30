import { ledgerOf } from '../../shell/backup/ledger.ts';
import { keptRunSchema } from './kept-run.ts';

export const dailyLedger = ledgerOf({ name: 'daily', schema: keptRunSchema }, (mine) => mine);
