import { expect } from '@playwright/test';
import { Player } from './player.ts';

export const PAGES = [
  'menu',
  'menu/more',
  'modes',
  'looks',
  'settings',
  'install',
  'continue',
  'records',
  'backup',
  'open',
  'puzzles',
  'journey',
  'daily/calendar',
  'editor',
  'duels',
  'ladder',
  'brawler',
  'nowhere',
];

/** Axe needs a running clock, so these screens are all ones that stand still by themselves. */
async function visitEveryScreen(player, inspect) {
  const { page } = player;
  await player.visit('#/snake?size=6x6&step=20&seed=1');
  await page.locator('#cards > *').waitFor({ state: 'attached' });
  await inspect('ready');
  await player.press('up');
  await page.locator('.result:not([inert])').waitFor();
  await inspect('result');
  await player.button('Share').dispatchEvent('click');
  await page.getByRole('dialog').waitFor();
  await inspect('share');
  await player.press('Escape');
  await player.button('Watch replay').dispatchEvent('click');
  await expect
    .poll(() => page.locator('.watch').getByRole('button', { name: 'Watch replay' }).count())
    .toBe(1);
  await inspect('replay');
  for (const hash of ['#/snake?mods=peaceful&pilot=on', '#/duel?seats=human,human&step=1000']) {
    await player.visit(hash);
    await page.locator('.pilot, .standings').first().waitFor();
    await page.locator('.watch:not(.pilot)').waitFor({ state: 'detached' });
    if (hash.includes('duel')) await page.locator('.duel').waitFor({ state: 'attached' });
    await player.press('KeyP');
    await player.button('Resume').waitFor();
    await inspect(hash);
  }
  await player.visit('#/puzzle/11');
  await player.button('All puzzles').waitFor();
  await inspect('a puzzle');
  await player.visit('#/brawler?stage=yard&still=on');
  await expect.poll(() => player.state()).toMatchObject({ game: 'brawler' });
  await player.press('KeyP');
  await player.button('Heroes and records').waitFor();
  await inspect('the yard');
  for (const name of PAGES) {
    const title = await page.evaluate(() => document.querySelector('.page h1')?.textContent ?? '');
    await player.visit(`#/${name}`);
    await expect(page.locator('.page h1')).not.toHaveText(title);
    await inspect(name);
  }
  await player.visit('#/editor');
  await player.button('Make a puzzle').dispatchEvent('click');
  await player.button('Items').waitFor();
  await inspect('a puzzle in the editor');
  await player.button('Items').dispatchEvent('click');
  await page.getByRole('dialog').waitFor();
  await inspect('a puzzle’s items');
  await player.press('Escape');
  await player.button('Levels').dispatchEvent('click');
  await page.locator('.level-card').waitFor();
  await inspect('my levels');
}

export async function faultsOnEveryScreen({ page, site }, faultsHere) {
  const faults = [];
  await visitEveryScreen(new Player(page, site.url), async (name) =>
    faults.push(...(await faultsHere()).map((fault) => `${name}: ${fault}`)),
  );
  return faults;
}
