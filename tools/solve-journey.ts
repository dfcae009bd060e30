/** Looks for shorter wins of Journey levels, stores them for the tests to replay, and prints how each level stands. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { JOURNEY_LEVELS, type JourneyLevel, levelNumbered } from '../src/games/snake/journey/levels.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../src/games/snake/rules/modifiers.ts';
import { TIE_BREAKS, playNearestFood } from './journey/nearest-food-bot.ts';
import { SLIPS, secondsToWin } from './journey/play-time.ts';
import { prove, solve } from './journey/solver.ts';
import { starStepsFor } from './journey/targets.ts';
import { winsByThumb } from './journey/thumbs.ts';

const SOLUTIONS = new URL('../tests/games/snake/journey/solutions.json', import.meta.url);
const readSolutions = () => JSON.parse(readFileSync(SOLUTIONS, 'utf8')) as Record<string, string | undefined>;

function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    boards: { type: 'string', default: '60' },
    visits: { type: 'string', default: '2' },
    prove: { type: 'boolean' },
  },
});
const breadth = { boards: Number(values.boards), visits: Number(values.visits) };
if (!(breadth.boards >= 1 && breadth.visits >= 1)) fail('--boards and --visits take a number from 1.');
const asked = positionals.map((text) => levelNumbered(text) ?? fail(`The Journey has no level “${text}”.`));

function bestWin({ id, level: { setup } }: JourneyLevel) {
  const stored = readSolutions()[id];
  const known = stored && winsByThumb(setup, stored) ? stored : undefined;
  // A rival is beaten by a trick, and this search is led by meals. `tools/rivals` solves those.
  if (setup.rival) return { moves: known, isProved: false };
  const moves = solve(setup, breadth, known);
  return values.prove ? prove(setup, moves) : { moves, isProved: false };
}

await loadModifiers(ALL_MODIFIER_NAMES);
let [steadySeconds, clumsySeconds] = [0, 0];
for (const entry of asked.length > 0 ? asked : JOURNEY_LEVELS) {
  const {
    id,
    number,
    level: { setup },
  } = entry;
  const { moves, isProved } = bestWin(entry);
  if (!moves) fail(`Level ${number} (${id}): ${isProved ? 'no thumb can win it' : 'no win was found'}.`);
  writeFileSync(SOLUTIONS, `${JSON.stringify({ ...readSolutions(), [id]: moves }, null, 2)}\n`);
  const botWins = TIE_BREAKS.map((order) => playNearestFood(setup, order)).filter(({ end }) => end === 'won');
  const bot = botWins.length > 0 ? `wins in ${Math.min(...botWins.map(({ steps }) => steps))}` : 'loses';
  const starSteps = starStepsFor(setup, moves.length).join(', ');
  console.log(
    `${number} ${id}: ${moves.length} steps${isProved ? ', proved' : ''}; starSteps: [${starSteps}]; the bot ${bot}`,
  );
  steadySeconds += secondsToWin(setup, moves, botWins.length === 0, SLIPS.steady);
  clumsySeconds += secondsToWin(setup, moves, botWins.length === 0, SLIPS.clumsy);
}
console.log(
  `Minutes to win them, at a guess: ${Math.round(steadySeconds / 60)} to ${Math.round(clumsySeconds / 60)}.`,
);
