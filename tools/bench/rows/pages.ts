import { GAME } from '../lab.ts';
import type { Group } from '../row.ts';

/** Each link, with something that is there only once it has opened. */
const PAGES = {
  menu: '.page h1',
  settings: '.page h1',
  duels: '.page h1',
  brawler: '.page h1',
  modes: '.page canvas',
  looks: '.page canvas',
  records: '.awards',
  continue: '.page h1',
  puzzles: '.puzzle-tile',
  journey: '.page h1',
  'daily/calendar': '.page h1',
  editor: '.page canvas',
};
/** These are games, which the target for pages leaves out. */
const GAMES = { 'journey/1': '[data-scene]', 'puzzle/80': '[data-scene]', 'brawler?stage=1': '.brawl' };

export const pages: Group = async function* (lab) {
  const openMs = (link: string, selector: string) => () =>
    lab.withPhone({ slowCpu: true }, async ({ open, page }) => {
      await open(GAME);
      await page.waitForTimeout(1000);
      return page.evaluate(
        async ([hash, wanted]) => {
          const startMs = performance.now();
          location.hash = hash;
          while (!document.querySelector(wanted)) await new Promise((resolve) => setTimeout(resolve));
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          return performance.now() - startMs;
        },
        [`#/${link}`, selector] as const,
      );
    });
  const ms = await lab.medians(
    Object.fromEntries(
      Object.entries({ ...PAGES, ...GAMES }).map(([link, selector]) => [link, openMs(link, selector)]),
    ),
  );
  for (const [link, value] of Object.entries(ms))
    yield {
      measure: `first opening of \`#/${link}\`, CPU slowed`,
      target: link in PAGES ? 200 : undefined,
      value,
      unit: ' ms',
    };
};
