import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

const gzippedKb = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;

export function wholeSiteKb(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return gzippedKb(files.map(({ parentPath, name }) => join(parentPath, name)));
}

/** The service worker, and every file in its list. */
export function cachedKb(folder: string): number {
  const listed = readFileSync(join(folder, 'sw.js'), 'utf8').match(/(?<=url:")[^"]+/g)!;
  return gzippedKb(['sw.js', ...new Set(listed)].map((path) => join(folder, path)));
}

/** The page, and every file that it asked for before its `playable` mark. */
export async function kbUntilPlayable(page: Page, folder: string): Promise<number> {
  const paths = await page.evaluate(() => {
    const playableMs = performance.getEntriesByName('playable')[0]!.startTime;
    const before = performance.getEntriesByType('resource').filter(({ startTime }) => startTime < playableMs);
    return before.map(({ name }) => name.slice(new URL('.', location.href).href.length));
  });
  return gzippedKb(['index.html', ...paths].map((path) => join(folder, path)));
}
