import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/shell/backup/file.ts';

const file = readFileSync(new URL('../fixtures/v1/backup.txt', import.meta.url), 'utf8');

test.each([
  ['a BOM', () => `\ufeff${file}`],
  ['indents and CRLF', () => JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')],
  [
    'its keys reordered',
    () =>
      JSON.stringify(JSON.parse(file), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
      ),
  ],
  ['a message around it', () => `My progress:\n${file}\nSent from my phone`],
])('a backup still imports with %s', async (_, resave) => {
  expect(await readBackup(resave())).toEqual(JSON.parse(file).contents);
});
