import { globSync, readFileSync, readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { chosenLanguage } from '../src/shell/i18n/languages.ts';

vi.mock('../src/shell/i18n/translate.ts', async (original) => ({
  ...(await original()),
  translated: (name, table) => ((globalThis.english ??= {})[name] = table),
}));

await Promise.all(
  Object.values(import.meta.glob(['../src/**/*words.ts', '../src/games/brawler/fighters/index.ts'])).map(
    (load) => load(),
  ),
);

const LANGUAGES = readdirSync('src/locales');

afterEach(() => vi.unstubAllGlobals());

const pathsIn = (table) =>
  Object.entries(table).flatMap(([key, value]) =>
    typeof value === 'object' ? pathsIn(value).map((path) => `${key}.${path}`) : key,
  );

// The type check misses a whole table, an item of a list, and any key of a table that is typed by `string`.
test.each(LANGUAGES)('%s has every text that English has, and no other', async (language) => {
  const { firstTables, loadOtherTables } = await import(`../src/locales/${language}/index.ts`);
  const tables = { ...firstTables, ...(await loadOtherTables()) };
  expect(pathsIn(tables).toSorted()).toEqual(pathsIn(globalThis.english).toSorted());
});

/** Spanish and Portuguese have one more form, for round millions, where `other` serves. */
function pluralFormsOf(language) {
  const rules = new Intl.PluralRules(language);
  return new Set(['other', ...Array.from({ length: 1000 }, (_, amount) => rules.select(amount))]);
}

test.each(['en', ...LANGUAGES].filter((language) => pluralFormsOf(language).size > 1))(
  '%s gives each counted noun all of its plural forms',
  (language) => {
    const files = globSync(language === 'en' ? 'src/**/words.ts' : `src/locales/${language}/**/*.ts`);
    const nouns = files.flatMap(
      (file) => readFileSync(file, 'utf8').match(/\{[^{}]*\bother:[^{}]*\}/g) ?? [],
    );
    const formsIn = (noun) => new Set(noun.match(/\b(zero|one|two|few|many|other)(?=[:,])/g));
    expect(nouns).not.toEqual([]);
    expect(nouns.filter((noun) => !formsIn(noun).isSupersetOf(pluralFormsOf(language)))).toEqual([]);
  },
);

test.each(['en', ...LANGUAGES])('a browser set to %s in any region gets it', (language) => {
  for (const region of ['', '-JP', '-KZ', '-BR', '-PT', '-MX', '-419', '-CN', '-Hant-TW']) {
    // The game lacks the browser's first choice, and has its last.
    vi.stubGlobal('navigator', { languages: ['fi-FI', language + region, language === 'en' ? 'zh' : 'en'] });
    expect(chosenLanguage() + region).toBe(language + region);
  }
});
