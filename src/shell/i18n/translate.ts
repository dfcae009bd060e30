/** English is written beside its feature, in named tables. Another language replaces the tables whole. */

export type Tables = Readonly<Record<string, object>>;

export interface Locale {
  readonly tag: string;
  /** Its opening and closing quotation marks, if they are not those of English. */
  readonly quotes?: string;
  /** All that the first screen needs. */
  readonly firstTables: Tables;
  loadOtherTables(): Promise<Tables>;
}

let chosen: Locale | undefined;
const english = new Map<string, object>();
let translation: Tables = {};

export const locale = () => chosen?.tag ?? 'en-GB';
export const quotes = () => chosen?.quotes ?? '“”';

export function translated<Table extends object>(name: string, table: Table): Table {
  english.set(name, table);
  return Object.assign(table, translation[name]);
}

/** Called once, before any screen opens. */
export function translate(to: Locale): void {
  chosen = to;
  addTables(to.firstTables);
}

/** Whatever loads after the first screen waits for this, since a module may read its words as it loads. */
export async function loadAllWords(): Promise<void> {
  // If they do not arrive, the rest stays in English.
  if (chosen) addTables(await chosen.loadOtherTables().catch(() => ({})));
}

function addTables(tables: Tables): void {
  translation = { ...translation, ...tables };
  for (const [name, table] of english) Object.assign(table, tables[name]);
}

/** The text at a path such as `words.hud.best`, among the tables that have loaded. */
export const textAt = (path: string) =>
  path
    .split('.')
    .reduce<unknown>((table, key) => Reflect.get(Object(table), key), Object.fromEntries(english));
