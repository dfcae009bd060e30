import { readdirSync } from 'node:fs';
import { cachedKb, kbUntilPlayable } from '../../site-size.ts';
import { GAME, GAME_FOLDER, STOCK } from '../lab.ts';
import { type Group, ratioOf } from '../row.ts';

export const start: Group = async function* (lab) {
  const slow = { slowCpu: true, slowNetwork: true };
  const coldIn = (locale: string) => () => lab.withPhone({ ...slow, locale }, ({ open }) => open(GAME));
  const locales = ['en', ...readdirSync('src/locales')];
  const cold = await lab.medians<string>({
    stock: () => lab.withPhone(slow, ({ open }) => open(STOCK)),
    ...Object.fromEntries(locales.map((locale) => [locale, coldIn(locale)])),
  });
  const slowest = locales.slice(1).reduce((a, b) => (cold[a]! > cold[b]! ? a : b));
  yield {
    measure: 'cold start to `playable`, against stock',
    target: 0.7,
    ...ratioOf(cold.en!, cold.stock!),
  };
  yield {
    measure: `the same in the slowest other language (${slowest})`,
    target: 0.7,
    ...ratioOf(cold[slowest]!, cold.stock!),
  };

  const { kb, paintMs } = await lab.withPhone(slow, async ({ open, page }) => {
    await open(GAME);
    const paint = await page.waitForFunction(
      () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    );
    return { kb: await kbUntilPlayable(page, GAME_FOLDER), paintMs: (await paint.jsonValue())! };
  });
  yield { measure: 'loaded until `playable`', target: 110, value: kb, unit: ' kB' };
  yield { measure: 'first picture, from the HTML alone', value: paintMs, unit: ' ms' };

  // A browser keeps compiled code from the third load on.
  const again = (path: string, isInstalled: boolean) => () =>
    lab.withPhone({ serviceWorker: isInstalled }, async ({ open, page, devtools }) => {
      await open(path);
      if (isInstalled) await page.getByText('Ready offline').waitFor();
      await page.context().setOffline(isInstalled);
      await open(path);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      return open(path);
    });
  const warm = await lab.medians({ ours: again(GAME, true), stock: again(STOCK, false) });
  yield {
    measure: 'start installed and offline, against cached stock',
    target: 0.7,
    ...ratioOf(warm.ours, warm.stock),
  };
  yield {
    measure: 'everything cached for offline use',
    target: 600,
    value: cachedKb(GAME_FOLDER),
    unit: ' kB',
  };
};
