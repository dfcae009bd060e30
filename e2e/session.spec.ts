/** What every kind of game does alike. */
import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

const { link: sharedRun } = JSON.parse(readFileSync('tests/fixtures/v1/runs.json', 'utf8')).find(({ name }) =>
  name.includes('mods=portal'),
);

const LINKS = {
  'a run': '#/snake?preset=nibbles&mods=wrap&seed=1',
  'a replay': sharedRun,
  'a duel': '#/duel?seats=human,human&size=40x60&step=300',
  'a brawl': '#/brawler?stage=1&seed=1',
};

const INTERRUPTIONS = {
  'switching app': ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'locking the screen': (player) => player.setHidden(true),
  'rotating the phone': ({ page }) => page.setViewportSize({ width: 844, height: 390 }),
  Back: ({ page }) => page.goBack(),
};

const progressOf = ({ step, tick }) => step ?? tick;

function countDrawsAndLocks() {
  Object.assign(window, { draws: 0, locks: 0 });
  const gl = WebGL2RenderingContext.prototype;
  gl.drawElements = new Proxy(Reflect.get(gl, 'drawElements'), {
    apply: (draw, context, values) => (window.draws++, draw.apply(context, values)),
  });
  const request = async () => (window.locks++, { release: () => window.locks-- });
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}

for (const [kind, link] of Object.entries(LINKS)) {
  test.describe(kind, () => {
    test.beforeEach(async ({ player, page }) => {
      await page.addInitScript(countDrawsAndLocks);
      await player.open(link);
      await player.until((state) => progressOf(state) > 0);
    });

    test('any interruption pauses it, and it loses nothing and does not catch up', async ({
      player,
      page,
    }) => {
      for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
        // Back leaves a replay, in which there is nothing to lose.
        if (name === 'Back' && link === sharedRun) continue;
        const before = await player.state();
        await interrupt(player);
        await expect.poll(() => player.phase(), name).toBe('paused');
        await page.clock.fastForward(60_000);
        expect(await player.state()).toEqual({ ...before, phase: 'paused' });
        await player.setHidden(false);
        await player.button('Resume').tap();
        const after = await player.until((state) => progressOf(state) > progressOf(before));
        expect(progressOf(after) - progressOf(before)).toBeLessThanOrEqual(before.tick ? 15 : 1);
      }
    });

    test('it cannot be played with its picture lost', async ({ player, page }) => {
      await player.setContext('lost');
      const before = await player.state();
      expect(before.phase).toBe('paused');
      await player.button('Resume').tap();
      await player.press('Space', 'up');
      await player.wait(2400);
      expect(await player.state()).toEqual(before);

      await page.evaluate(() => (window.draws = 0));
      await player.setContext('restored');
      await player.wait(32);
      expect(await page.evaluate(() => draws)).toBeGreaterThan(0);
      await player.press('Space');
      await player.until((state) => progressOf(state) > progressOf(before));
    });

    test('only live play draws frames and keeps the screen awake', async ({ player, page }) => {
      const inHalfASecond = async () => {
        await player.wait(100);
        await page.evaluate(() => (window.draws = 0));
        await player.wait(500);
        return page.evaluate(() => ({ draws: draws > 0, locks }));
      };
      expect(await inHalfASecond()).toEqual({ draws: true, locks: 1 });
      await player.press('KeyP');
      expect(await inHalfASecond()).toEqual({ draws: false, locks: 0 });
      await player.press('KeyP');
      await player.until(({ phase }) => phase === 'playing');
      await player.button('Menu').tap();
      await player.button('Settings').waitFor();
      expect(await inHalfASecond()).toEqual({ draws: false, locks: 0 });
    });
  });
}
