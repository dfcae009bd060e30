import { expect, test, vi } from 'vitest';

vi.mock('../src/shell/i18n/translate.ts', async (original) => ({
  ...(await original()),
  translated: (name, table) => ((globalThis.tableNames ??= []).push(name), table),
}));

await Promise.all(
  Object.values(import.meta.glob(['../src/**/*words.ts', '../src/games/brawler/fighters/index.ts'])).map(
    (load) => load(),
  ),
);

// The type check finds a message that a table lacks, but not a table that a language lacks.
test.each(Object.entries(import.meta.glob('../src/locales/*/index.ts')))(
  '%s has every table',
  async (_, load) => {
    const { firstTables, loadOtherTables } = await load();
    expect(Object.keys({ ...firstTables, ...(await loadOtherTables()) }).toSorted()).toEqual(
      globalThis.tableNames.toSorted(),
    );
  },
);
