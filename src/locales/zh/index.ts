import type { Tables } from '../../shell/i18n/translate.ts';

/** Simplified Chinese, written by a model. */
export const tag = 'zh-Hans';

export * as firstTables from './first-screen.ts';

export const loadOtherTables = async (): Promise<Tables> => (await import('./other-tables.ts')).tables;
