import { readFileSync } from 'node:fs';
import { Player, stopClock } from './support/player.ts';
import { expect, test } from './support/test.ts';

test('a reload brings back the same run, paused, as does the bare URL', async ({ player }) => {
  await player.open('#/snake?size=10x10&mods=wrap,portal,peaceful');
  await player.press('up');
  await player.headings(5);
  const before = { ...(await player.state()), phase: 'paused' };
  await player.reload();
  expect(await player.state()).toEqual(before);
  await player.open();
  expect(await player.state()).toEqual(before);
});

test('after the browser is killed, the run is at most a second behind', async ({
  playwright,
  launchOptions,
  site,
}, { outputDir }) => {
  const launch = async () => {
    const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
    await stopClock(context);
    const player = new Player(await context.newPage(), site.url);
    await player.open();
    return { context, player };
  };
  const { context, player } = await launch();
  await player.press('right');
  const { step } = await player.until((state) => state.step >= 11);
  await player.stored();
  const { processInfo } = await (
    await context.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const again = await launch();
  // A kill can lose the launch hint, and then the run replaces a fresh board a moment later.
  await expect.poll(() => again.player.phase()).toBe('paused');
  const resumed = await again.player.state();
  await again.context.close();
  expect((step - resumed.step) * resumed.stepMs).toBeLessThanOrEqual(1000);
});

test('a launch hint left out of date by a kill does not hide the unfinished run', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press('up');
  await player.headings(2);
  await page.evaluate(() => localStorage.setItem('papercoil/launch', '{"version":1}'));
  await player.open();
  await expect.poll(() => player.state()).toMatchObject({ phase: 'paused', step: 2 });
});

test('another link keeps a run under Continue, which asks before dropping one', async ({ player, page }) => {
  for (const size of ['9x9', '11x11']) {
    await player.open(`#/snake?size=${size}`);
    await player.press('up');
    await player.headings(2);
  }
  const row = (size) => page.getByRole('listitem').filter({ hasText: size });
  await player.button('Menu').tap();
  await player.button('Continue').tap();
  await row('11×11').getByRole('button', { name: 'Drop' }).tap();
  await player.button('Cancel').tap();
  await row('11×11').getByRole('button', { name: 'Drop' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Drop' }).tap();
  await expect(row('11×11')).toBeHidden();
  await row('9×9').getByRole('button', { name: 'Resume' }).tap();
  await player.gameShown();
  expect(await player.state()).toMatchObject({ width: 9, step: 2, phase: 'paused' });
});

const REFUSALS = {
  blocked: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name}, the game plays and says once that it cannot save`, async ({ player, page }) => {
    await page.addInitScript(refuse);
    await player.open('#/snake?size=8x8&step=50&seed=1');
    await player.eat(1);
    // Notices wait until the board is still.
    await player.until(({ phase }) => phase === 'over');
    await player.wait(500);
    await expect(page.getByText('cannot save')).toHaveCount(1);
    await player.wait(4000);
    await player.button('Watch replay').tap();
    await player.button('Race this run').waitFor();
    await expect(page.getByText('cannot save')).toHaveCount(0);
  });
}

test('damaged settings are set aside, and the records still load', async ({ player, page }) => {
  const { score } = await player.finishRun('#/snake?size=8x8&step=50&seed=1', 2);
  await page.evaluate(() => localStorage.setItem('papercoil/settings', '{"version": 1, "vol'));
  await player.reload();
  await expect(page.locator('#best')).toHaveText(String(score));
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version": 1, "vol');
});

test('two tabs never lose each other’s records', async ({ player, context, page }) => {
  const other = new Player(await context.newPage(), player.url);
  await other.open('#/snake?size=8x8&step=50&seed=2');
  const { score } = await player.finishRun('#/snake?size=8x8&step=50&seed=1', 4);
  await other.eat(1);
  await other.crash();
  await expect(other.page.locator('#best')).toHaveText(String(score));
  await player.visit('#/records');
  await expect(page.getByRole('definition').first()).toHaveText('2');
});

test('a profile stored by the first release opens on its unfinished run', async ({ player, page }) => {
  const profile = JSON.parse(readFileSync('tests/fixtures/v1/profile.json', 'utf8'));
  await player.visit('emblem.svg');
  await page.evaluate(async ({ local, database }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open('papercoil', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('entries');
      for (const [key, value] of database) store.put(value, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, profile);
  await player.open();
  expect(await player.state()).toMatchObject(profile.opensOn);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'night');
});

test('Continue keeps every unfinished duel and campaign too', async ({ player, page }) => {
  for (const rules of ['blockade', 'feast']) {
    await player.open(`#/duel?seats=human,human&rules=${rules}`);
    await player.until(({ step }) => step >= 2);
  }
  await player.visit('#/brawler?stage=1&hero=sun');
  await player.button('Attack').waitFor();
  await player.visit('#/continue');
  await expect(page.getByRole('listitem')).toHaveCount(3);
  const row = (text) => page.getByRole('listitem').filter({ hasText: text });

  await row('Feast').getByRole('button', { name: 'Drop' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Drop' }).tap();
  await row('Blockade').getByRole('button', { name: 'Resume' }).tap();
  await expect
    .poll(() => player.state())
    .toMatchObject({ game: 'duel', foods: [], phase: 'paused', step: 2 });

  await player.visit('#/continue');
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await row('Normal').getByRole('button', { name: 'Resume' }).tap();
  await expect.poll(() => player.state()).toMatchObject({ game: 'brawler', phase: 'paused' });
});

test('a duel that version 1 stored still resumes', async ({ player, page }) => {
  const link = '#/duel?seats=human,human&rules=blockade&size=20x24&step=120';
  const stored = { version: 1, link, standing: { seed: 7, round: 3, wins: [2, 1], steps: 2, turns: [] } };
  await player.visit('#/menu');
  await page.evaluate((text) => localStorage.setItem('papercoil/duel', text), JSON.stringify(stored));
  await player.open(link);
  expect(await player.state()).toMatchObject({ phase: 'paused', step: 2, wins: [2, 1] });
});
