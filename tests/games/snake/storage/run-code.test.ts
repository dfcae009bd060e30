import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playThrough } from '../../../../src/games/snake/run/timeline.ts';
import { writePayload } from '../../../../src/games/snake/storage/link-payload.ts';
import { readRunCode, writeRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { readAddress } from '../../../../src/shell/links/address.ts';
import { readCode, writeCode } from '../../../../src/shell/links/code.ts';
import { linkIn } from '../../../../src/shell/links/pasted.ts';
import { tidyLink } from '../../../../src/shell/links/tidy-link.ts';
import { Refusal } from '../../../../src/shell/refusal.ts';
import { classic } from '../../../support/boards.ts';
import { complete } from '../../../support/device.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

const stats = { assisted: false, rewound: true };
const typical = playByHand(
  classic({ seed: 3_000_000_004, mods: ['peaceful'], goal: 50 }),
  5000,
  undefined,
  12,
);
const code = await writeRunCode({ record: typical.record, stats });
const runOrRefusal = (text) =>
  readRunCode(text).then(
    ({ record }) => record,
    (error) => (error instanceof Refusal ? 'refused' : Promise.reject(error)),
  );

test('any run survives encoding', async () => {
  await fc.assert(
    fc.asyncProperty(anySetup(), async (setup) => {
      const { record } = playByHand(setup, 300);
      expect(await readRunCode(await writeRunCode({ record, stats }))).toEqual({ record, stats });
    }),
  );
});

test('a link to a 50-food game is under 500 characters', () => {
  expect(typical.game.eaten).toBe(50);
  expect(`https://someone.github.io/papercoil/#/watch/${code}`.length).toBeLessThan(500);
});

test.each([
  (url) => `${url}.`,
  (url) => `(see ${url})`,
  (url) => `${url}?utm_source=chat&fbclid=x1`,
  (url) => `${url}%E3%80%82`,
  (url) => `Beat this! ${url} It took me all day`,
  (url) => url.replace(/.{72}/g, '$&\r\n> '),
  (url) => url.replace(/.{72}/g, '$&<br>&gt; '),
  (url) => url.replace(/.{60}/g, '$&<wbr>&shy;'),
  (url) => `https://mail.example/redirect?to=${encodeURIComponent(url)}&from=inbox`,
])('a link still opens as %s', async (mangle) => {
  const { name, rest } = readAddress(tidyLink(linkIn(mangle(`https://example.com/game/#/watch/${code}`))));
  expect([name, (await readRunCode(rest)).record]).toEqual(['watch', typical.record]);
});

test('a code cut off anywhere says so', async () => {
  for (let length = 1; length < code.length; length++)
    await expect(readRunCode(code.slice(0, length))).rejects.toThrow('cut off');
});

test('no one altered character gives another run', async () => {
  for (let at = 0; at < code.length; at++) {
    const altered = code.slice(0, at) + (code[at] === 'A' ? 'b' : 'A') + code.slice(at + 1);
    expect(['refused', typical.record]).toContainEqual(await runOrRefusal(altered));
  }
});

test('a code from a newer version, or with a modifier from one, says so', async () => {
  await expect(readRunCode(`2${code.slice(1)}`)).rejects.toThrow('newer version');
  const record = { ...typical.record, setup: classic({ mods: ['jetpack'] }) };
  await expect(readRunCode(await writeRunCode({ record, stats }))).rejects.toThrow('newer version');
});

test('each limit is named', async () => {
  await expect(readRunCode('1'.repeat(70_000))).rejects.toThrow('64 kB');
  await expect(writeCode(randomBytes(60_000))).rejects.toThrow('64 kB');
  await expect(writeRunCode({ record: { ...typical.record, steps: 5_000_001 }, stats })).rejects.toThrow(
    '5,000,000 steps',
  );
  const endless = await writePayload('r', {
    setup: classic(),
    details: [5_000_001, 0, 0],
    bytes: new Uint8Array(),
  });
  await expect(readRunCode(endless)).rejects.toThrow('5,000,000 steps');

  const bomb = deflateSync(Buffer.alloc(30e6))
    .toString('base64url')
    .replace(/[z_-]/g, (sign) => `z${'z-_'.indexOf(sign)}`);
  await expect(readCode(`1${bomb.length.toString(36).padStart(4, '0')}${bomb}`)).rejects.toThrow('1 MB');
});

test('arbitrary text is refused', async () => {
  const likeACode = fc
    .stringMatching(/^[A-Za-z0-9]{0,35}$/)
    .map((body) => `1000${body.length.toString(36)}${body}`);
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string({ unit: 'binary' }), likeACode), async (text) => {
      expect(await runOrRefusal(text)).toBe('refused');
    }),
  );
});

test('a well-packed code with arbitrary contents is refused, or plays through', async () => {
  const wild = fc.oneof(fc.integer({ min: -2, max: 300 }), fc.double());
  const start = fc.record({ head: wild, heading: fc.nat(4), length: wild });
  const fields = fc.record({
    width: wild,
    foods: wild,
    goal: wild,
    pace: wild,
    walls: fc.array(wild, { maxLength: 3 }),
    starts: fc.array(start, { maxLength: 2 }),
  });
  const change = fields.chain((all) =>
    fc.subarray(Object.entries(all), { maxLength: 2 }).map(Object.fromEntries),
  );
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(change, fc.nat(500), fc.uint8Array({ maxLength: 4 }), async (changed, steps, bytes) => {
      const record = await runOrRefusal(
        await writePayload('r', { setup: classic(changed), details: [steps, 0, 0], bytes }),
      );
      outcomes.add(record === 'refused' ? record : complete(playThrough(record)).steps <= steps);
    }),
    { numRuns: 1500 },
  );
  expect(outcomes).toEqual(new Set(['refused', true]));
});
