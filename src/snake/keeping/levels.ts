import { ledgerOf } from '../../shell/backup/ledger.ts';
import { keptRunSchema } from './kept-run.ts';

export const levelLedger = ledgerOf({ name: 'level', schema: keptRunSchema }, (mine) => mine);
