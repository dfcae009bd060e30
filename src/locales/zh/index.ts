import type { Tables } from '../../shell/i18n/translate.ts';

/** Simplified Chinese, written by a model. */
export const tag = 'zh-Hans';

const files = import.meta.glob<Tables>(['./**/*.ts', '!./name.ts'], { eager: true });

export const tables: Tables = Object.assign({}, ...Object.values(files));
