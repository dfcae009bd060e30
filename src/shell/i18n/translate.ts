/** English is written beside its feature, in named tables. Another language replaces the tables whole. */

export let locale = 'en-GB';

export type Tables = Readonly<Record<string, object>>;

const english = new Map<string, object>();
let translation: Tables = {};

export function translated<Table extends object>(name: string, table: Table): Table {
  english.set(name, table);
  return Object.assign(table, translation[name]);
}

/** Called once, before any screen opens. */
export function translate(toLocale: string, tables: Tables): void {
  [locale, translation] = [toLocale, tables];
  for (const [name, table] of english) Object.assign(table, tables[name]);
}

/** The text at a path such as `words.hud.best`, among the tables that have loaded. */
export const textAt = (path: string) =>
  path
    .split('.')
    .reduce<unknown>((table, key) => Reflect.get(Object(table), key), Object.fromEntries(english));
