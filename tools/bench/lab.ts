import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, type CDPSession, type Page, chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../chromium.ts';
import { serveSite } from '../site-server.ts';
import { type FrameMode, installProbe } from './probe.ts';

const FOLDER = '.cache/bench';
const PAGES = ['stock', 'long-snake', 'melee'];
export const STOCK = '/stock/stock.html';
export const GAME = '/game/';
export const GAME_FOLDER = `${FOLDER}/game`;

export interface Conditions {
  /** The CPU is four times slower. */
  slowCpu?: boolean;
  /** 1.6 Mbit/s with 150 ms of latency. */
  slowNetwork?: boolean;
  /** `held` frames are drawn only by `probe.pass`. `paced` ones are real, but each stands for 1/60 s. */
  frames?: FrameMode;
  pixelRatio?: number;
  serviceWorker?: boolean;
  locale?: string;
}

export interface Phone {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** Loads a page afresh, and gives the time of its `playable` mark. */
  readonly open: (path: string) => Promise<number>;
  readonly metric: (name: string) => Promise<number>;
}

/** The game and its baselines, built and served side by side. */
export class Lab {
  readonly browser: Browser;
  private readonly origin: string;
  readonly rounds: number;

  private constructor(browser: Browser, origin: string, rounds: number) {
    this.browser = browser;
    this.origin = origin;
    this.rounds = rounds;
  }

  static async open(rounds: number): Promise<Lab> {
    await build({ logLevel: 'error', build: { outDir: GAME_FOLDER } });
    for (const name of PAGES) {
      await build({
        configFile: false,
        logLevel: 'error',
        root: 'tools/bench/pages',
        base: './',
        build: {
          outDir: `../../../${FOLDER}/${name}`,
          emptyOutDir: true,
          rolldownOptions: { input: `tools/bench/pages/${name}.html` },
        },
      });
    }
    const server = (await serveSite(FOLDER, 0, '127.0.0.1')).unref();
    // As a plain host would, with no Brotli.
    server.prependListener(
      'request',
      ({ headers }: IncomingMessage) => (headers['accept-encoding'] = 'gzip'),
    );
    return new Lab(
      await chromium.launch(launchOptions),
      `http://localhost:${(server.address() as AddressInfo).port}`,
      rounds,
    );
  }

  /** Lends a new phone, with nothing stored or cached. */
  async withPhone<T>(conditions: Conditions, use: (phone: Phone) => Promise<T>): Promise<T> {
    const context = await this.browser.newContext({
      baseURL: this.origin,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: conditions.pixelRatio ?? 2,
      locale: conditions.locale ?? 'en-GB',
      isMobile: true,
      hasTouch: true,
      serviceWorkers: conditions.serviceWorker ? 'allow' : 'block',
    });
    if (conditions.frames) await context.addInitScript(installProbe, conditions.frames);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    if (conditions.slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    if (conditions.slowNetwork) {
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 200_000,
      });
    }
    try {
      return await use({
        page,
        devtools,
        async open(path) {
          await page.goto('about:blank');
          await page.goto(path, { waitUntil: 'commit' });
          return page.evaluate(
            () =>
              new Promise<number>((resolve) =>
                new PerformanceObserver((marks) => resolve(marks.getEntries()[0]!.startTime)).observe({
                  type: 'mark',
                  buffered: true,
                }),
              ),
          );
        },
        metric: async (name) =>
          (await devtools.send('Performance.getMetrics')).metrics.find((metric) => metric.name === name)!
            .value,
      });
    } finally {
      await context.close();
    }
  }

  /** The median of each measure. They take turns, so that a busy spell on the machine falls on all alike. */
  async medians<Name extends string>(
    measures: Record<Name, () => Promise<number>>,
  ): Promise<Record<Name, number>> {
    const entries = Object.entries<() => Promise<number>>(measures);
    const samples = entries.map((): number[] => []);
    for (let round = 0; round < this.rounds; round++) {
      for (const [index, [, measure]] of entries.entries()) samples[index]!.push(await measure());
    }
    const middle = (index: number) => samples[index]!.toSorted((a, b) => a - b)[this.rounds >> 1];
    return Object.fromEntries(entries.map(([name], index) => [name, middle(index)])) as Record<Name, number>;
  }
}
