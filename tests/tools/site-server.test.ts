import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serveSite } from '../../tools/site-server.ts';

const PAGE = '0123456789'.repeat(200);
const site = mkdtempSync(join(tmpdir(), 'site-'));
writeFileSync(join(site, 'index.html'), PAGE);
writeFileSync(join(site, 'large.bin'), Buffer.alloc(30e6));
const server = await serveSite(site, 0, '127.0.0.1');
afterAll(() => {
  server.close();
  rmSync(site, { recursive: true });
});

const send = (options) =>
  request({ host: '127.0.0.1', port: server.address().port, agent: false, ...options }).end();
async function ask(options) {
  const [response] = await once(send(options), 'response');
  return [response.statusCode, await text(response)];
}

test.each([
  'bytes=9-2',
  'bytes=0-0',
  'bytes=-5',
  'bytes=-',
  'bytes=0-1,4-5',
  'bytes=1-99999999999999999999',
  'bytes=a-b',
  'lines=1-2',
])('Range: %s gets the whole file', async (range) => {
  expect(await ask({ headers: { range } })).toEqual([200, PAGE]);
});

test.each([
  [{ headers: { range: 'bytes=2-4' } }, 206, '234'],
  [{ headers: { range: 'bytes=2-', 'accept-encoding': 'gzip' } }, 206, PAGE.slice(2)],
  [{ headers: { range: 'bytes=2-4', 'if-range': '"older"' } }, 200, PAGE],
  [{ headers: { range: 'bytes=5000-' } }, 416, ''],
  [{ headers: { 'accept-encoding': ';q=,,' } }, 200, PAGE],
  [{ headers: { connection: 'upgrade', upgrade: 'h2c' } }, 200, PAGE],
  [{ path: 'http://localhost/index.html' }, 200, PAGE],
  [{ path: '/%' }, 404, ''],
  [{ path: '/%00' }, 404, ''],
  [{ path: '/index.html/x' }, 404, ''],
  [{ path: `/${'x'.repeat(5000)}` }, 404, ''],
  [{ method: 'HEAD' }, 200, ''],
  [{ method: 'OPTIONS', path: '*' }, 405, ''],
])('odd request %# is answered', async (options, status, body) => {
  expect(await ask(options)).toEqual([status, body]);
});

async function startDownload() {
  const opened = new Promise((resolve) =>
    server.prependOnceListener('request', (_, response) => response.once('pipe', resolve)),
  );
  const [response] = await once(send({ path: '/large.bin' }), 'response');
  return { response, file: await opened };
}

test('a dropped download closes its file', async () => {
  const { response, file } = await startDownload();
  response.destroy();
  await once(file, 'close');
  expect(file.readableEnded).toBe(false);
});

test('a file that fails ends only its own download', async () => {
  const { response, file } = await startDownload();
  file.destroy(new Error('unreadable'));
  await expect(text(response)).rejects.toThrow('aborted');
  expect(await ask({})).toEqual([200, PAGE]);
});
