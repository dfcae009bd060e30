import { readFileSync } from 'node:fs';
import { JOURNEY_LEVELS } from '../../src/games/snake/journey/levels.ts';

const WAYS = { u: 'up', r: 'right', d: 'down', l: 'left' };
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const SOLUTIONS = readJson('tests/games/snake/journey/solutions.json');

export const waysOf = (letters) => [...letters].map((letter) => WAYS[letter]);

/** The way to go at each step of a level's three-star solution. */
export const solutionOf = (number) => waysOf(SOLUTIONS[JOURNEY_LEVELS[number - 1].id]);

/** Steers each step in turn, by the keyboard unless told otherwise. */
export async function follow(player, ways, steer = (way) => player.press(way)) {
  const { step: from } = await player.state();
  for (const [taken, way] of ways.entries()) {
    await steer(way);
    await player.until(({ step }) => step > from + taken);
  }
}

/** Stores a win for each of the first levels, with these stars. They are copies of one run, under other thresholds. */
export async function giveStars(player, stars) {
  const { database } = readJson('tests/fixtures/v2/profile.json');
  const [, win] = database.find(([[table]]) => table === 'journey');
  const { steps } = win.run;
  const wins = stars.map((count, index) => ({
    ...win,
    id: JOURNEY_LEVELS[index].id,
    run: { ...win.run, setup: { ...win.run.setup, seed: 1 } },
    starSteps: [count > 2 ? steps : 0, count > 1 ? steps : 0],
  }));
  await player.visit('#/journey');
  await player.page.locator('.journey').waitFor();
  await player.store(wins.map((each) => [['journey', each.id], each]));
  await player.page.goto('about:blank');
}
