/**
 * Solves the Journey's rival levels, writes any shorter solution for the tests, and prints how each kind of player fares.
 * Give the numbers of some levels, or none for all six.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { JOURNEY_LEVELS } from '../../src/games/snake/journey/levels.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import { loadModifiers, ruleOf } from '../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { starsOf } from '../../src/games/snake/setups/level.ts';
import { RESTED, winsByThumb } from '../journey/thumbs.ts';
import { playHeedlessly } from './heedless-player.ts';
import { playNoisily } from './noisy-player.ts';
import { bestLine } from './search.ts';

const SOLUTIONS = new URL('../../tests/games/snake/journey/solutions.json', import.meta.url);
const BEAM_WIDTHS = [60, 250, 1000];
const MOST_STEPS = 200;
const SEEDS = Array.from({ length: 40 }, (_, index) => 1000 + index);
const BEGINNERS_LATE_PERCENT = 30;

const tally = (games: readonly Game[], nameOf: (game: Game) => unknown) =>
  [...Map.groupBy(games, nameOf)]
    .map(([name, some]) => `${String(name)} ×${some.length}`)
    .toSorted()
    .join(', ');
const endingOf = (game: Game) => ruleOf('rival').ending!(game).split(' ')[1];

const asked = process.argv.slice(2).map(Number);
const solutions = JSON.parse(readFileSync(SOLUTIONS, 'utf8')) as Record<string, string>;
for (const { id, number, level } of JOURNEY_LEVELS) {
  const { setup } = level;
  if (!setup.rival || (asked.length > 0 && !asked.includes(number))) continue;
  await loadModifiers(setup.mods);

  const known = solutions[id] ?? '';
  let best = winsByThumb(setup, known) ? known : undefined;
  for (const width of BEAM_WIDTHS) {
    const { game, moves } = bestLine(startGame(setup), RESTED, width, best ? best.length - 1 : MOST_STEPS);
    if (game.end) best = moves;
  }
  if (!best) throw new Error(`Found no way to win level ${number} (${id}). Try another seed.`);
  solutions[id] = best;
  writeFileSync(SOLUTIONS, `${JSON.stringify(solutions, null, 2)}\n`);

  const noisy = SEEDS.map((seed) => playNoisily(setup, seed));
  const wins = noisy.filter(({ game }) => game.end === 'won');
  const games = noisy.map(({ game }) => game);
  const beginners = SEEDS.map((seed) => playHeedlessly(setup, BEGINNERS_LATE_PERCENT, seed));
  console.log(`${number}. ${setup.rival.name}: solved in ${best.length} steps; stars at ${level.starSteps.join(' and ')}
  knows the habit: ${tally(games, endingOf)}
    by ${new Set(wins.map(({ moves }) => moves)).size} routes; ${tally(games, (game) => `${starsOf(level, game)} stars`)}
  only eats: ${tally(beginners, endingOf)}`);
}
