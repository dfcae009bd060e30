/** A seeded random walk. CI takes a short one; `SOAK_MINUTES=20 SOAK_SEED=2 npx playwright test soak.spec` a long one. */
import { randomStream } from '../src/games/snake/rules/random.ts';
import { expect, test } from './support/test.ts';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 0);
const SHORT_WALK = 240;
const CHECK_EVERY = 10;
const STUCK_MS = 60_000;
const FLAT_HEAP_MB = 2;

const LINKS = [
  '',
  'menu',
  'modes',
  'looks',
  'settings',
  'records',
  'continue',
  'backup',
  'open',
  'install',
  'journey',
  'journey/1',
  'journey/end',
  'puzzles',
  'puzzle/12',
  'ladder',
  'ladder/1',
  'editor/levels',
  'daily',
  'daily/calendar',
  'editor',
  'duels',
  'nowhere',
  'snake?size=6x6&step=50&foods=10',
  'snake?size=7x7&step=50&foods=10&mods=mirror,statue,dark',
  'snake?preset=beads&size=8x8&step=50&foods=10',
  'snake?size=8x8&pilot=on',
  'duel?seats=human,easy,hard&size=8x8',
  'duel?seats=human,human&rules=feast',
  'brawler',
  'brawler?stage=yard',
  'brawler?stage=2&hero=sun&partner=human',
  'brawler?stage=survival&partner=bot',
];
const KEYS = [
  'up',
  'down',
  'left',
  'right',
  'KeyW',
  'KeyJ',
  'KeyK',
  'KeyP',
  'Escape',
  'Tab',
  'Enter',
  'Space',
];
const SIZES = [
  [390, 844],
  [320, 568],
  [844, 390],
  [700, 700],
];

const draw = randomStream(Number(process.env.SOAK_SEED ?? 1), 'soak', 0);
const pick = (options) => options[draw(options.length)];

/** The file picker, and the languages that reload by themselves. */
const LEFT_ALONE = '[type=file], button[lang]:not([lang=en])';

function placeOfAControl([choice, leftAlone]) {
  const places = [...document.querySelectorAll(`:is(button, input):not(${leftAlone})`)]
    .map((control) => [control, control.getBoundingClientRect()])
    .map(([control, { x, y, width, height }]) => [control, x + width / 2, y + height / 2])
    .filter(([control, x, y]) => control.contains(document.elementFromPoint(x, y)));
  return places[choice % places.length]?.slice(1);
}

const ACTIONS = {
  tap: [
    34,
    async ({ page }) => {
      const place = await page.evaluate(placeOfAControl, [draw(10_000), LEFT_ALONE]);
      if (place) await page.touchscreen.tap(...place);
    },
  ],
  key: [
    20,
    async (player) => {
      await player.page.evaluate(
        (leftAlone) => document.querySelector(`:is(${leftAlone}):focus`)?.blur(),
        LEFT_ALONE,
      );
      await player.press(pick(KEYS));
    },
  ],
  swipe: [
    5,
    (player) =>
      player.swipe(
        [160, 200],
        pick([
          [0, 24],
          [24, 0],
          [0, -24],
          [-24, 0],
        ]),
      ),
  ],
  wait: [20, (player) => player.wait(pick([50, 240, 900]))],
  link: [10, ({ page }) => page.evaluate((link) => (location.hash = `#/${link}`), pick(LINKS))],
  // The walk's first entry is never left, since the one before it is not the app.
  back: [
    3,
    ({ page }) =>
      page.evaluate(() => {
        if (navigation.currentEntry.index > 1) history.back();
      }),
  ],
  resize: [2, ({ page }) => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)))],
  hide: [2, async (player) => (await player.setHidden(true), player.setHidden(false))],
  loseContext: [
    2,
    async (player) => (await player.wait(32), await player.setContext('lost'), player.setContext('restored')),
  ],
  reload: [2, ({ page }) => page.reload()],
};
const DECK = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));

async function check(player, bests) {
  const { page } = player;
  await expect
    .poll(() => page.evaluate(() => !!(window.papercoil?.state() || document.querySelector('.page h1'))))
    .toBe(true);
  await expect(page.getByText(/Something went wrong|cannot save/)).toHaveCount(0);
  const stored = await player.stored();
  expect(stored.filter(([[table]]) => table === 'damaged')).toEqual([]);
  const now = new Map(
    stored.filter(([[table]]) => table === 'best').map(([[, key], { run }]) => [key, run.score]),
  );
  for (const [key, score] of bests) expect(now.get(key)).toBeGreaterThanOrEqual(score);
  return now;
}

test('a random walk meets no error, no stuck screen and no lost record, and the heap stays flat', async ({
  player,
  page,
  context,
}) => {
  test.setTimeout((MINUTES + 6) * 60_000);
  const devtools = await context.newCDPSession(page);
  await player.finishRun('#/snake?size=8x8&step=50&seed=1', 1);
  let [bests, taken] = [await check(player, new Map()), 0];

  async function walk(share, deck) {
    const [endMs, last] = [Date.now() + share * MINUTES * 60_000, taken + share * SHORT_WALK];
    while (MINUTES ? Date.now() < endMs : taken < last) {
      const name = pick(deck);
      await test.step(name, () => ACTIONS[name][1](player), { timeout: STUCK_MS });
      if (++taken % CHECK_EVERY === 0) bests = await check(player, bests);
    }
  }
  /** On the menu, after every link has had its code loaded. */
  async function heapMb() {
    for (const link of [...LINKS, 'snake?size=5x5', 'menu']) {
      await page.evaluate((each) => (location.hash = `#/${each}`), link);
      bests = await check(player, bests);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  await walk(0.5, DECK);
  // A reload would hide a leak.
  const staying = DECK.filter((name) => name !== 'reload');
  await walk(0.2, staying);
  const beforeMb = await heapMb();
  await walk(0.3, staying);
  const afterMb = await heapMb();
  console.log(
    `${taken} actions, ${bests.size} bests, heap ${beforeMb.toFixed(1)} MB then ${afterMb.toFixed(1)} MB`,
  );
  expect(afterMb - beforeMb).toBeLessThan(FLAT_HEAP_MB);
});
