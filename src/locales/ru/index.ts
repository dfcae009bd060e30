import type { Tables } from '../../shell/i18n/translate.ts';

/** Russian, written by a model. */
export const tag = 'ru';
export const quotes = '«»';

export * as firstTables from './first-screen.ts';

export const loadOtherTables = async (): Promise<Tables> => (await import('./other-tables.ts')).tables;
