import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { gifOf, rowsOf } from '../tests/tools/sheet-gifs.ts';
import { serveSite } from '../tools/site-server.ts';

const GIFS = {
  '黄忠 kick.GIF': gifOf(4, 2, [
    { rows: ['rg'], x: 1, delayMs: 30 },
    { rows: ['b'], x: 3, y: 1, delayMs: 200, disposal: 3 },
    { rows: ['.b'], x: 1, delayMs: 0, disposal: 2 },
    { rows: ['.'], delayMs: 50 },
  ]),
  '__proto__.gif': gifOf(4, 2, [{ rows: ['rg'], x: 2, y: 1 }]),
};
// A millisecond either side of every change, and round into the second loop.
const KICK_AT_MS = {
  29: '.rg./....',
  31: '.rg./...b',
  229: '.rg./...b',
  231: '.rb./....',
  329: '.rb./....',
  331: '..../....',
  379: '..../....',
  381: '.rg./....',
};

test("an AnimatedSprite plays a sheet with the GIFs' pixels and timing", async ({ page }) => {
  const site = mkdtempSync(join(tmpdir(), 'sheet-'));
  const server = await serveSite(site, 0, '127.0.0.1');
  try {
    await build({ root: 'e2e/sheet-page', configFile: false, logLevel: 'error', build: { outDir: site } });
    for (const [name, bytes] of Object.entries(GIFS)) writeFileSync(join(site, name), bytes);
    const paths = Object.keys(GIFS).map((name) => join(site, name));
    execFileSync('npm', ['run', '-s', 'sheet', '--', ...paths, '--out', join(site, 'art/老 hero')]);

    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const play = async (...call) =>
      (await page.evaluate((rest) => window.play('art/老 hero.json', ...rest), call)).map((rgba) =>
        rowsOf(rgba, 4).join('/'),
      );
    expect(await play('黄忠 kick', Object.keys(KICK_AT_MS).map(Number))).toEqual(Object.values(KICK_AT_MS));
    expect(await play('__proto__', [1])).toEqual(['..../..rg']);
  } finally {
    server.close();
    rmSync(site, { recursive: true });
  }
});
