import type { Tables } from '../../shell/i18n/translate.ts';

/** Spanish, for Spain and Latin America alike, written by a model. */
export const tag = 'es';

export * as firstTables from './first-screen.ts';

export const loadOtherTables = async (): Promise<Tables> => (await import('./other-tables.ts')).tables;
