import { JOURNEY_LEVELS } from '../src/games/snake/journey/levels.ts';
import { inspectorOf } from './support/covering.ts';
import { follow, giveStars, solutionOf } from './support/journey.ts';
import { expect, test } from './support/test.ts';

const [first, second] = JOURNEY_LEVELS.map(({ level }) => level);
const [three, two] = first.starSteps;
const TARGETS = `Three stars in ${three} steps, two in ${two}`;

const picture = (page, name) => page.getByRole('img', { name, exact: true });

test('winning a level earns its stars and opens the next', async ({ player, page }) => {
  await player.visit('#/journey');
  await expect(player.button(`2. ${second.name}, locked`)).toBeDisabled();
  const marker = player.button(`1. ${first.name}, 0 of 3 stars`);
  await expect(marker).toBeInViewport();
  await expect(picture(page, TARGETS)).toBeInViewport();
  await expect(page.getByText('Next reward, in 4 stars Pomegranate')).toBeVisible();
  await marker.tap();
  await player.gameShown();
  await expect(picture(page, TARGETS)).toBeVisible();
  expect((await player.state()).par).toBe(three);

  await follow(player, solutionOf(1));
  await player.crash();
  await expect(picture(page, '3 of 3 stars')).toBeVisible();
  await expect(picture(page.locator('.result'), TARGETS)).toBeVisible();
  await expect(picture(page.locator('#hud'), String(solutionOf(1).length))).toBeVisible();
  await player.button('Next level').tap();
  await expect(page.locator('#hint')).toContainText(`2. ${second.name}`);

  await page.goto('about:blank');
  await player.visit('#/journey');
  await expect(player.button(`1. ${first.name}, 3 of 3 stars`)).toBeEnabled();
  await expect(player.button(`2. ${second.name}, 0 of 3 stars`)).toBeInViewport();
  await expect(player.button('Play level 2')).toBeVisible();
});

test('a link to a locked or unknown level says why it does not open', async ({ player, page }) => {
  await player.visit('#/journey/5');
  await expect(page.getByText('Level 5 is locked. Win level 4 first.')).toBeVisible();
  await player.button('Map').tap();
  await expect(player.button('Play level 1')).toBeVisible();
  await player.visit('#/journey/37');
  await expect(page.getByText('The Journey has levels 1 to 36, and no level “37”.')).toBeVisible();
  await player.visit('#/journey/end');
  await expect(page.getByText('The ending is locked. Win level 36 first.')).toBeVisible();
});

test('a lost level is tried again at once, or leads to the map', async ({ player, page }) => {
  await player.open('#/journey/1');
  await player.press(solutionOf(1)[0]);
  await player.until(({ phase }) => phase === 'over');
  await expect(picture(page, '0 stars in reach')).toBeVisible();
  await player.press('KeyR');
  expect(await player.state()).toMatchObject({ phase: 'ready', step: 0 });
  await expect(picture(page, '3 stars in reach')).toBeVisible();

  await player.press(solutionOf(1)[0]);
  await player.crash();
  await player.button('Map').tap();
  await expect(player.button('Play level 1')).toBeVisible();
});

test('a rewound win earns no star, and opens the next level', async ({ player, page }) => {
  await player.open('#/journey/1');
  await player.press(solutionOf(1)[0]);
  await player.crash();
  await player.button('Rewind').tap();
  await expect.poll(() => player.state()).toMatchObject({ phase: 'paused', step: 0 });
  await follow(player, solutionOf(1));
  await player.crash();
  await expect(page.getByText('A rewound win earns no star, but the next level is open.')).toBeVisible();
  await expect(picture(page, '0 of 3 stars')).toBeVisible();
  await player.button('Next level').tap();
  await expect(page.locator('#hint')).toContainText(`2. ${second.name}`);
});

test('a bot’s win is marked as practice, and shows no stars', async ({ player, page }) => {
  await player.open('#/journey/1');
  await follow(player, solutionOf(1), (way) => page.evaluate((each) => window.papercoil.steer(each), way));
  await player.crash();
  await expect(page.locator('#status')).toContainText('Practice');
  await expect(picture(page, '0 of 3 stars')).toBeVisible();
});

test('stars earn a snake, whose art comes before the first frame, and only for its wearer', async ({
  player,
  friend,
  page,
}) => {
  await giveStars(player, [1, 3, 3, 1]);
  await player.visit('#/looks');
  await expect(page.getByRole('radio', { name: 'Panda 10 stars' })).toBeDisabled();
  await expect(page.getByRole('radio', { name: 'Pomegranate', exact: true })).toBeEnabled();

  const requests = [];
  page.on('request', (request) => request.url().includes('wardrobe') && requests.push(request));
  await player.open('#/snake?seed=1');
  expect(requests).toEqual([]);
  const usual = await player.picture();

  await player.open('#/journey/1');
  await follow(player, solutionOf(1));
  await player.crash();
  await expect(page.getByText('New snake! Panda')).toBeVisible();
  await player.button('Wear it').tap();
  await expect(player.button('In use')).toBeDisabled();

  const held = Promise.withResolvers();
  await page.route(/wardrobe/, held.resolve);
  await page.goto('about:blank');
  await player.visit('#/snake?seed=1');
  const route = await held.promise;
  // Someone in the usual snake, who set off later, is already playing.
  await friend.open('#/snake?seed=1');
  expect(await player.state()).toBeFalsy();
  await route.continue();
  await player.gameShown();
  expect((await player.picture()).equals(usual)).toBe(false);
});

test('each chapter has its own scene, except in a theme that was picked for legibility', async ({
  player,
  page,
}) => {
  await giveStars(player, Array(36).fill(1));
  for (const { number, chapter } of JOURNEY_LEVELS.filter((_, index) => index % 6 === 0)) {
    await player.visit(`#/journey/${number}`);
    await expect(page.locator('#game')).toHaveAttribute('data-scene', chapter);
  }
  await page.emulateMedia({ contrast: 'more' });
  await expect(page.locator('#game')).not.toHaveAttribute('data-scene');
  await expect(page.locator('.staged svg')).toHaveCount(0);
});

test('the map leads to the ending, which gives the totals and what is left to win', async ({
  player,
  page,
}) => {
  await giveStars(player, [...Array(34).fill(3), 1, 2]);
  await player.visit('#/journey');
  await player.button('The ending').tap();
  await expect(page.locator('.figures')).toContainText('Stars105/108Looks11/12');
  await expect(page.getByRole('heading', { name: '3 stars are left to win' })).toBeVisible();
  expect(await (await inspectorOf(page))()).toEqual([]);
  await player.button('35 1 of 3 stars').tap();
  await expect(page.locator('#hint')).toContainText('35. ');
});
