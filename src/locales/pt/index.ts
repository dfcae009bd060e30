import type { Tables } from '../../shell/i18n/translate.ts';

/** Brazilian Portuguese, written by a model. */
export const tag = 'pt-BR';

export * as firstTables from './first-screen.ts';

export const loadOtherTables = async (): Promise<Tables> => (await import('./other-tables.ts')).tables;
