import type { Tables } from '../../shell/i18n/translate.ts';

const files = import.meta.glob<Tables>(['./**/*.ts', '!./{index,name,first-screen}.ts'], { eager: true });

export const tables: Tables = Object.assign({}, ...Object.values(files));
