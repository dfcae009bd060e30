import { readFileSync } from 'node:fs';
import crc32 from 'crc-32';
import { describe, expect, test } from 'vitest';
import { looksLikeBackup, readBackup, writeBackup } from '../../src/shell/backup/file.ts';

const fixture = (version) =>
  readFileSync(new URL(`../fixtures/${version}/backup.txt`, import.meta.url), 'utf8');
const [json, packed] = [fixture('v1'), fixture('v2')];
const { contents } = JSON.parse(json);

const wrap = (text, width, gap = '\r\n') => text.replace(new RegExp(`.{${width}}`, 'gu'), `$&${gap}`);
const wrapAtSpaces = (text, width) =>
  text.replace(new RegExp(`(.{1,${width}}) |(.{${width}})`, 'gu'), '$1$2\n');
const quote = (text, prefix = '> ') => text.replace(/^(?=.)/gm, prefix);
const curl = (text) =>
  text
    .replace(/(?<=[{[,:\s])"/g, '“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
const mail = (text) => `On Monday, Ann {work} wrote:\n${quote(wrap(curl(text), 72))}\n-- \nBob :-}`;

const HANDLING = Object.entries({
  nothing: (text) => text,
  'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'a message around it': (text) => `My "progress" {1}:\n${text}\nSent from my phone :}`,
  'narrow lines': (text) => wrap(text, 7),
  'wrapping at spaces': (text) => quote(wrapAtSpaces(text, 50)),
  'quoting twice': (text) => quote(wrap(quote(wrap(text, 76)), 72)),
  'indents and trailing spaces': (text) => wrap(text, 40, '  \n\n\t'),
  'curly quotation marks': curl,
  'a reply': mail,
  'a reply that repeats it': (text) => `${text}\n${mail(text)}`,
  'a clipped copy above it': (text) => `${text.slice(0, 150)}…\n${text}`,
});

/** Its keys must be in order already. */
function jsonBackupOf(names) {
  const held = { levels: names.map((name) => ({ name, setup: {} })) };
  const checksum = crc32.str(JSON.stringify(held)) >>> 0;
  return [JSON.stringify({ format: 'papercoil-backup', version: 1, checksum, contents: held }), held];
}

describe.each([
  ['packed', packed, contents],
  ['JSON', json, contents],
  ['JSON with names', ...jsonBackupOf(["Ann's big maze", 'Bob’s “den”', 'a "b" {c} \\', '蛇 🐍 <b>x</b>'])],
])('a %s backup', (_, file, held) => {
  test.each(HANDLING)('is read after %s', async (_name, handle) => {
    expect(looksLikeBackup(handle(file))).toBe(true);
    expect(await readBackup(handle(file))).toEqual(held);
  });

  test('is read however wide the lines of a reply are', async () => {
    for (let width = 20; width <= 80; width++)
      expect(await readBackup(quote(wrap(curl(file), width)))).toEqual(held);
  });

  test('says that it is cut off, wherever that is', async () => {
    for (let length = 30; length < file.length - 90; length += 37)
      await expect(readBackup(mail(file.slice(0, length)).replace(':-}', ''))).rejects.toThrow('cut off');
  });
});

test.each([
  ['one line', (text) => text.replaceAll('\n', ' ')],
  ['initials before each line', (text) => quote(text, 'AB> ')],
  ['a split into messages', (text) => text.replace(/(.*\n){5}/g, '$&\n[5/1/27, 17:55] Ann: ')],
  ['HTML', (text) => `<p>${quote(text, '&gt; ').replaceAll('"', '&quot;').replaceAll('\n', '<br>')}</p>`],
  ['raw mail', (text) => wrap(text, 45, '=\r').replaceAll('"', '=E2=80=9D').replaceAll('\n', '=20\n')],
  ['invisible breaks', (text) => wrap(text, 9, '\u200b')],
])('a packed backup is read after %s', async (_, handle) => {
  expect(await readBackup(handle(packed))).toEqual(contents);
});

test.each([
  ['indents', () => JSON.stringify(JSON.parse(json), null, 2)],
  [
    'its keys reordered',
    () =>
      JSON.stringify(JSON.parse(json), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
      ),
  ],
])('a JSON backup is read with %s', async (_, resave) => {
  expect(await readBackup(resave())).toEqual(contents);
  expect(await readBackup(mail(resave()))).toEqual(contents);
});

test('a JSON backup with many names is read after curling and wrapping at every space', async () => {
  const [file, held] = jsonBackupOf(Array.from({ length: 40 }, (_, index) => `Ann's maze ${index}`));
  expect(await readBackup(quote(curl(file).replaceAll(' ', '\n')))).toEqual(held);
  expect(await readBackup(quote(wrap(curl(file), 76)))).toEqual(held);
});

test('any text in the contents comes back as it was, from short lines of plain letters', async () => {
  const held = { name: ' > “蛇” \n"\ud83d end of papercoil-backup', long: 'x'.repeat(2e6) };
  const file = await writeBackup(held);
  expect(file).toMatch(/^.{1,60}\n([a-z\d]{60}\n)+.{1,60}\n$/i);
  expect(await readBackup(mail(file))).toEqual(held);
});

test.each([
  ['lines missing', () => packed.split('\n').toSpliced(4, 1).join('\n')],
  ['cut off', () => packed.slice(200)],
  ['altered', () => packed.replace(/(?<=\n.{20})./, (letter) => (letter === 'A' ? 'B' : 'A'))],
  ['altered', () => mail(json.replace('"score":', '"score":9'))],
  ['altered', () => json.replace('"score":', '"score"')],
  ['newer version', () => mail(packed.replace('"version":2', '"version":3'))],
  ['more than one backup', async () => packed + (await writeBackup({}))],
  ['is empty', () => '\n'],
  ['not a Papercoil backup', () => 'My papercoil-backup is attached.'],
])('a spoiled backup says “%s”', async (cause, spoil) => {
  await expect(readBackup(await spoil())).rejects.toThrow(cause);
});

test('contents too large to import are not exported', async () => {
  await expect(writeBackup({ long: 'x'.repeat(21e6) })).rejects.toThrow('at most 20 MB');
});
