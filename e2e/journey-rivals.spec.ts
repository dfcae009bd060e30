import { readFileSync } from 'node:fs';
import { JOURNEY_LEVELS } from '../src/games/snake/journey/levels.ts';
import { follow, giveStars, solutionOf, waysOf } from './support/journey.ts';
import { expect, test } from './support/test.ts';

const picture = (page, name) => page.getByRole('img', { name, exact: true });

async function openLevel(player, number) {
  await giveStars(player, Array(number - 1).fill(1));
  await player.open(`#/journey/${number}`);
}

test('a rival is met, resumed after a reload, beaten, and shown to a friend', async ({
  player,
  page,
  friend,
}) => {
  const ways = solutionOf(6);
  await openLevel(player, 6);
  await expect(page.getByText('A picnic!')).toBeVisible();
  await follow(player, ways.slice(0, 12));
  const before = await player.state();
  expect(before).toMatchObject({ game: 'snake', snakes: [{ alive: true }, { mood: expect.any(String) }] });

  await player.reload();
  expect(await player.state()).toEqual({ ...before, phase: 'paused' });
  await follow(player, ways.slice(12));
  await player.crash();
  await expect(page.locator('.result')).toContainText('You out-ate Puddle.');
  await expect(picture(page, '3 of 3 stars')).toBeVisible();

  const link = await player.sharedLink();
  await friend.open(link.replace('#/watch/', '#/race/'));
  await follow(friend, ways.slice(0, 12));
  expect((await friend.state()).snakes).toEqual(before.snakes);
});

test('a rewound win opens the next level, in another tab too, and earns no star', async ({
  player,
  page,
  context,
}) => {
  const ways = solutionOf(6);
  await openLevel(player, 6);
  await follow(player, ways.slice(0, 12));
  await player.crash();
  await expect(page.getByText('Wake me for the next one.')).toBeVisible();
  await player.button('Rewind').tap();
  const { step } = await player.until(({ phase }) => phase === 'paused');
  await follow(player, ways.slice(step));
  await player.crash();
  await expect(player.button('Next level')).toBeVisible();

  const other = await context.newPage();
  await other.goto(`${player.url}#/journey`);
  const markers = [6, 7].map((number) => `${number}. ${JOURNEY_LEVELS[number - 1].level.name}, 0 of 3 stars`);
  for (const name of markers) await expect(other.getByRole('button', { name })).toBeEnabled();
});

test('a run saved on an earlier drawing is finished there for its own stars, and the next is on today’s', async ({
  player,
  page,
}) => {
  const { database } = JSON.parse(readFileSync('tests/fixtures/v2/journey-profile.json', 'utf8'));
  await player.visit('#/journey');
  await page.locator('.journey').waitFor();
  await player.store(database);
  await player.open('#/journey/6');
  expect(await player.state()).toMatchObject({ phase: 'paused', step: 50, mods: ['rush'], par: 90 });

  await follow(player, waysOf('lurrrddddddddddrdd'));
  await player.crash();
  await expect(picture(page, '3 of 3 stars')).toBeVisible();
  await player.button('Play again').tap();
  await expect.poll(() => player.state()).toMatchObject({ phase: 'ready', mods: ['rival'] });

  await player.visit('#/journey');
  await expect(player.button(`6. ${JOURNEY_LEVELS[5].level.name}, 3 of 3 stars`)).toBeEnabled();
  await expect(player.button('Play level 31')).toBeVisible();
});
