import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { checkReplaceable } from '../../tools/sheet/check-replaceable.ts';
import { readGifs } from '../../tools/sheet/read-gifs.ts';
import { writeTogether } from '../../tools/sheet/write-together.ts';
import { gifOf } from './sheet-gifs.ts';

const folder = mkdtempSync(join(tmpdir(), 'sheet-'));
afterAll(() => rmSync(folder, { recursive: true }));

const at = (path) => join(folder, path);
const sheet = (...words) =>
  spawnSync('npm', ['--prefix', process.cwd(), 'run', '-s', 'sheet', '--', ...words], {
    cwd: folder,
    encoding: 'utf8',
  });
const contentsOf = (path) => readdirSync(at(path)).map((name) => [name, readFileSync(at(join(path, name)))]);
function put(name, bytes) {
  writeFileSync(at(name), bytes);
  return name;
}
const dots = (count) => gifOf(1, 1, Array(count).fill({ rows: ['r'] }));
const still = dots(1);

test("animations are named after their files, with paths from the user's folder", () => {
  const files = ['__proto__.gif', 'high kick.v2.gif', '黄忠.GIF'].map((name) => put(name, still));
  expect(sheet(...files, '--out', 'new/deep/hero')).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(at('new/deep'))).toEqual(['hero.json', 'hero.png']);
  const { animations } = JSON.parse(readFileSync(at('new/deep/hero.json'), 'utf8'));
  expect(Object.keys(animations)).toEqual(['__proto__', 'high kick.v2', '黄忠']);
});

test('a refusal is one line, and leaves earlier output as it was', () => {
  sheet(put('good.gif', still), '--out', 'kept/hero');
  const before = contentsOf('kept');
  put('bad.gif', gifOf(2, 1, [{ rows: ['rr'], indices: [1] }]));
  expect(sheet('good.gif', 'bad.gif', '--out', 'kept/hero')).toMatchObject({
    status: 1,
    stderr: 'error: bad.gif: the GIF is damaged: frame 1 cannot be decoded\n',
  });
  expect(contentsOf('kept')).toEqual(before);
});

test('--out may name either file of a sheet, and replaces an earlier sheet', () => {
  expect(sheet(put('once.gif', still), '--out', 'again/hero.png').status).toBe(0);
  expect(sheet(put('open.gif', still.subarray(0, -1)), '--out', 'again/hero.JSON')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('open.gif has no end mark'),
  });
  expect(readdirSync(at('again'))).toEqual(['hero.json', 'hero.png']);
  expect(readFileSync(at('again/hero.json'), 'utf8')).toContain('hero/open/0');
});

test('a file that is not a sheet is left as it was', () => {
  mkdirSync(at('mine'));
  put('mine/package.json', '{"name":"mine"}');
  expect(sheet(put('a.gif', still), '--out', 'mine/package')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('package.json: it is not part of a sprite sheet'),
  });
  expect(contentsOf('mine').map(String)).toEqual(['package.json,{"name":"mine"}']);
});

test('a picture is replaced only if the sheet beside it describes it', async () => {
  const putSheet = (w) =>
    put('art.json', JSON.stringify({ frames: {}, meta: { image: 'art.png', size: { w, h: 1 } } }));
  put('art.png', await sharp(still).png().toBuffer());
  await expect(checkReplaceable(at('art'))).rejects.toThrow('art.png: it is not part');
  putSheet(2);
  await expect(checkReplaceable(at('art'))).rejects.toThrow('art.png: it is not part');
  putSheet(1);
  await expect(checkReplaceable(at('art'))).resolves.toBeUndefined();
});

test('--out must end in a name', () => {
  expect(sheet('a.gif', '--out', 'art/')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*must end in a name.*\n$/),
  });
});

test.each([
  ['empty.gif', 'the file is empty', () => ''],
  ['png.gif', 'the file is not a GIF', () => sharp(still).png().toBuffer()],
  ['none.gif', 'the GIF has no frames', () => dots(0)],
  ['huge.gif', 'the canvas is 65535×65535, over the limit', () => gifOf(65_535, 65_535, [{ rows: ['r'] }])],
  ['wide.gif', 'frame 1 is 4097×1, over the limit', () => gifOf(1, 1, [{ rows: ['r'.repeat(4097)] }])],
  ['long.gif', 'it takes the sheet over the limit of 2,000 frames', () => dots(2000)],
  ['heavy.gif', 'it takes the GIFs over the limit of 50 MB', () => Buffer.alloc(50e6)],
  ['first.GIF', `${at('first.gif')} already gives the name "first"`, () => still],
])('%s is refused', async (name, cause, make) => {
  const paths = [put('first.gif', still), put(name, await make())].map(at);
  await expect(readGifs(paths)).rejects.toThrow(`${name}: ${cause}`);
});

test('a missing file and a folder are refused, and 2,000 frames are not', async () => {
  await expect(readGifs([at('gone.gif')])).rejects.toThrow('gone.gif: no such file');
  await expect(readGifs([folder])).rejects.toThrow('not a file');
  expect((await readGifs([at(put('full.gif', dots(2000)))])).get('full').gif.patches).toHaveLength(2000);
});

test('output is replaced whole or not at all', async () => {
  mkdirSync(at('blocked/a.json'), { recursive: true });
  put('blocked/a.png', 'old');
  const write = () => writeTogether(at('blocked'), { 'a.png': 'new', 'a.json': 'new' });
  await expect(write()).rejects.toThrow('a.json: a folder is in the way');
  rmSync(at('blocked/a.json'), { recursive: true });
  expect(contentsOf('blocked').map(String)).toEqual(['a.png,old']);
  await write();
  expect(contentsOf('blocked').map(String)).toEqual(['a.json,new', 'a.png,new']);
});
