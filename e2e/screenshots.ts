/** Redraws docs/screenshot.png by playing the production build: `npm run screenshots`. */
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../tools/chromium.ts';
import { Player, stopClock } from './support/player.ts';
import { hostSite } from './support/site.ts';

const PHONE = { width: 390, height: 844 };
const SCALE = 1.5;
const GAP_PX = 24;

const playTo = (hash, score) => async (player) => {
  await player.open(hash);
  await player.eat(score);
};
const SCENES = [
  { colorScheme: 'light', stage: playTo('#/snake?seed=3&length=9', 14) },
  {
    colorScheme: 'dark',
    stage: playTo('#/snake?seed=4&size=10x12&length=4&mods=walls,poison,mines,flying&foods=2', 5),
  },
  {
    colorScheme: 'light',
    async stage(player) {
      await player.visit('#/journey');
      await player.page.getByText('Lotus River').first().waitFor();
    },
  },
  {
    colorScheme: 'light',
    async stage(player) {
      await player.open('#/brawler?stage=survival&partner=bot&seed=1');
      await player.until(
        ({ fighters: [hero, _partner, ...foes] }) =>
          foes.filter(({ x }) => Math.abs(x - hero.x) < 130).length > 1,
      );
      await player.press('KeyJ');
      await player.wait(120);
    },
  },
];

const site = await hostSite();
const browser = await chromium.launch(launchOptions);
const pitchPx = PHONE.width * SCALE + GAP_PX;
const shots = [];
for (const { colorScheme, stage } of SCENES) {
  const phone = { viewport: PHONE, deviceScaleFactor: SCALE, isMobile: true, hasTouch: true };
  const context = await browser.newContext({ ...phone, colorScheme, serviceWorkers: 'block' });
  await stopClock(context);
  const page = await context.newPage();
  await stage(new Player(page, site.url));
  shots.push({
    input: await page.screenshot({ animations: 'disabled' }),
    left: shots.length * pitchPx,
    top: 0,
  });
  await context.close();
}
await browser.close();
await site.stop();

const sheet = { width: shots.length * pitchPx - GAP_PX, height: PHONE.height * SCALE };
await sharp({ create: { ...sheet, channels: 4, background: '#0000' } })
  .composite(shots)
  .png({ palette: true })
  .toFile('docs/screenshot.png');
