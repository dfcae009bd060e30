import { test as base, expect } from '@playwright/test';
import { Player, stopClock } from './player.ts';
import { hostSite } from './site.ts';

export { expect };

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await hostSite();
    await use(site);
    await site.stop();
  },

  /** Every test also fails on an uncaught error, a breach of the policy, or a request to another origin. */
  async faults({ context, site }, use) {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    context.on(
      'request',
      (request) => request.url().includes(new URL(site.url).host) || faults.push(request.url()),
    );
    await use(faults);
    expect(faults).toEqual([]);
  },

  /** Someone else, on a device of their own. */
  async friend({ browser, site }, use) {
    const context = await browser.newContext();
    await stopClock(context);
    await use(new Player(await context.newPage(), site.url));
    await context.close();
  },

  async player({ context, page, site, faults: _watched }, use) {
    await stopClock(context);
    await use(new Player(page, site.url));
  },
});
