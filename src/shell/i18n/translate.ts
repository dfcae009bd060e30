/** English is written in place, a table for each part of the app. Another language replaces the tables whole. */

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A language must have each of these, and each must have the type of the English one. */
type TableName =
  | 'words'
  | 'cardWords'
  | 'pageWords'
  | 'keepingWords'
  | 'awardWords'
  | 'modifierWords'
  | 'clashWords'
  | 'levelWords'
  | 'dailyWords'
  | 'editorWords'
  | 'journeyWords'
  | 'journeyLevelWords'
  | 'duelWords'
  | 'linkWords'
  | 'brawlerWords';

export let locale = 'en-GB';

const inUse = new Map<TableName, object>();
let translation: Record<TableName, object> | undefined;

export function translated<Table extends object>(name: TableName, english: Table): Table {
  inUse.set(name, english);
  return Object.assign(english, translation?.[name]);
}

/** Called once, before any screen opens. */
export function translate(toLocale: string, tables: Record<TableName, object>): void {
  [locale, translation] = [toLocale, tables];
  for (const [name, table] of inUse) Object.assign(table, tables[name]);
}

/** The first of the browser's languages that the game has. */
export function browserLanguage(): Language {
  return (
    navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.startsWith(language)))[0] ?? 'en'
  );
}
