import type { Tables } from '../../shell/i18n/translate.ts';

export { tag } from './language.ts';

const files = import.meta.glob<Tables>(['./*.ts', '!./language.ts'], { eager: true });

export const tables: Tables = Object.assign({}, ...Object.values(files));
