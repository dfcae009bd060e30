import { ledgerOf } from '../../shell/backup/ledger.ts';
import { keptRunSchema } from './kept-run.ts';

export const journeyLedger = ledgerOf({ name: 'journey', schema: keptRunSchema }, (mine) => mine);
