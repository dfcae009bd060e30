import { globSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

export const LANGUAGES = ['en', ...readdirSync('src/locales')];

/** Only the build can load these, since they gather other files. */
const GATHERERS = ['**/other-tables.ts', '**/modifiers/words.ts', '**/looks/words.ts'];

/** A language's tables by name, so that a test can find a button in any language. */
export async function wordsIn(language) {
  const pattern = language === 'en' ? 'src/**/words.ts' : `src/locales/${language}/**/*.ts`;
  const files = globSync(pattern, { exclude: GATHERERS });
  return Object.assign({}, ...(await Promise.all(files.map((file) => import(resolve(file))))));
}
