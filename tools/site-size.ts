import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

const gzippedKb = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;

/** The service worker and every file in its list, with the language that takes the most. */
export function cachedKb(folder: string): number {
  const listed = readFileSync(join(folder, 'sw.js'), 'utf8').match(/(?<="url":")[^"]+/g)!;
  const byLanguage = Map.groupBy(
    new Set(['sw.js', ...listed]),
    (path) => /language\.(\w+)\./.exec(path)?.[1],
  );
  const kbOf = (language?: string) => gzippedKb(byLanguage.get(language)!.map((path) => join(folder, path)));
  return kbOf() + Math.max(...[...byLanguage.keys()].filter(Boolean).map(kbOf));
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
