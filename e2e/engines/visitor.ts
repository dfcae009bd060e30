// oxlint-disable vitest/no-standalone-expect -- Only tests call these methods.
import sharp from 'sharp';
import { expect } from 'vitest';
import type { Driver } from './driver.ts';

/** Uses one site through any driver. Time runs freely, so whatever takes time is polled for. */
export class Visitor {
  readonly driver: Driver;
  readonly url: string;

  constructor(driver: Driver, url: string) {
    this.driver = driver;
    this.url = url;
  }

  /** Calls a function in the page. */
  run(inPage, ...values) {
    return this.driver.evaluate(`(${inPage})(...${JSON.stringify(values)})`);
  }

  /** Loads the app afresh at a link, and waits for its game. */
  async open(hash) {
    await this.leave();
    await this.driver.goto(this.url + hash);
    await this.gameShown();
  }

  async reload() {
    await this.expectNoFaults();
    await this.driver.reload();
    await this.gameShown();
  }

  async leave() {
    await this.expectNoFaults();
    await this.driver.goto('about:blank');
  }

  /** Follows a link without loading the app again. */
  follow(hash) {
    return this.run((to) => void (location.hash = to), hash);
  }

  state() {
    return this.run(() => window.papercoil?.state() ?? null);
  }

  /** Waits until the state has these parts. */
  reaches(parts) {
    return expect.poll(() => this.state()).toMatchObject(parts);
  }

  /** Clicks a button by its accessible name, once it is on screen and uncovered. */
  async click(name) {
    let point;
    await expect
      .poll(async () => (point = await this.run(pointOnButton, name)), { message: name })
      .toBeTruthy();
    await this.driver.click(...point);
  }

  /** The table of each entry in the database. */
  storedTables() {
    return this.run(async () => {
      if ((await indexedDB.databases()).length === 0) return [];
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('papercoil'));
      const keys = await done(database.transaction('entries').objectStore('entries').getAllKeys());
      database.close();
      return keys.map(([table]) => table);
    });
  }

  /**
   * What the canvas adds to the screen, in a part of it given in fractions of its size: the share of the
   * pixels that change when it is hidden, and how many colours those have.
   */
  async paintIn({ x = 0, y = 0, width = 1, height = 1 } = {}) {
    const box = await this.run(() => document.querySelector('#stage').getBoundingClientRect().toJSON());
    const region = {
      left: Math.round(box.x + x * box.width),
      top: Math.round(box.y + y * box.height),
      width: Math.floor(width * box.width) - 1,
      height: Math.floor(height * box.height) - 1,
    };
    const pixelsWith = async (opacity) => {
      await this.run((value) => void (document.querySelector('#stage').style.opacity = value), opacity);
      const picture = sharp(await this.driver.screenshot()).extract(region);
      return new Uint32Array(new Uint8Array(await picture.ensureAlpha().raw().toBuffer()).buffer);
    };
    const bare = await pixelsWith('0');
    const painted = (await pixelsWith('')).filter((pixel, at) => pixel !== bare[at]);
    return { share: painted.length / bare.length, colours: new Set(painted).size };
  }

  private async gameShown() {
    // Plain WebDriver cannot run a script ahead of the page's. An earlier error shows as a game that never starts.
    await this.run(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
    });
    await expect.poll(() => this.run(() => performance.getEntriesByName('playable').length)).toBe(1);
    // The cards and the saving load after the first frame.
    await expect.poll(() => this.run(() => !!document.querySelector('#cards > *'))).toBe(true);
  }

  private async expectNoFaults() {
    expect(await this.run(() => window.faults ?? [])).toEqual([]);
  }
}

function pointOnButton(name) {
  for (const button of document.querySelectorAll('button')) {
    if ((button.ariaLabel ?? button.textContent) !== name) continue;
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (button.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}
