import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hostSite } from '../support/site.ts';
import { openFirefox } from './firefox.ts';
import { GAMES } from './games.ts';
import { Visitor } from './visitor.ts';
import { openWebKit } from './webkit.ts';

const RUNS = JSON.parse(readFileSync('tests/fixtures/v1/runs.json', 'utf8'));

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('%s', (_engine, openDriver) => {
  let driver;
  beforeAll(async () => void (driver = await openDriver()));
  afterAll(() => driver?.close());

  /** Storage goes by port. One may come round again, so each test also has a link of its own. */
  async function visitSite() {
    const site = await hostSite();
    const visitor = new Visitor(driver, site.url);
    onTestFinished(() => visitor.leave().finally(() => site.stop()));
    return { site, visitor };
  }

  describe.each(GAMES)('$name', (game) => {
    test('starts, draws, takes input and resumes after a reload', async () => {
      const { visitor } = await visitSite();
      await visitor.open(`${game.link}&seed=1`);
      await game.draws(visitor);
      await game.takesInput(visitor);
      await visitor.click('Pause');
      await visitor.reaches({ phase: 'paused' });
      const paused = await visitor.state();
      await expect.poll(() => visitor.storedTables()).toContain('game');

      await visitor.reload();
      const resumed = await visitor.state();
      expect(resumed).toEqual(paused);
      await visitor.click('Resume');
      await expect.poll(async () => (await visitor.state())[game.clock]).toBeGreaterThan(resumed[game.clock]);
    });

    test('plays with the server stopped', async () => {
      const { site, visitor } = await visitSite();
      await visitor.open('');
      await expect.poll(() => visitor.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
      await site.stop();
      await expect(fetch(site.url)).rejects.toThrow('fetch failed');

      await visitor.open(`${game.link}&seed=2`);
      await game.draws(visitor);
      await game.takesInput(visitor);
    });
  });

  test(`all ${RUNS.length} shared runs replay to the same end`, async () => {
    const { visitor } = await visitSite();
    await visitor.open('');
    for (const { name, link, expected } of RUNS) {
      // By way of the menu, so that the run before cannot be taken for this one.
      await visitor.follow('#/menu');
      await expect.poll(() => visitor.state()).toBeNull();
      await visitor.follow(link);
      await expect.poll(() => visitor.run(focusScrubber), { message: name }).toBe(true);
      await driver.press('End');
      await visitor.reaches({ phase: 'over' });
      const { step, score, end, foods, snakes } = await visitor.state();
      expect({ name, step, score, end, foods, head: snakes[0].cells[0] }).toEqual({ name, ...expected });
    }
  });
});

function focusScrubber() {
  const scrubber = document.querySelector('input[aria-label="Position"]');
  scrubber?.focus();
  return document.activeElement === scrubber;
}
