/** Solves every Journey level, writes the solutions that the tests replay, and prints how hard each is. */
import { writeFileSync } from 'node:fs';
import { JOURNEY_LEVELS } from '../src/games/snake/journey/levels.ts';
import { DIRECTION_NAMES } from '../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../src/games/snake/rules/modifiers.ts';
import { solve } from './journey-solver.ts';

const SOLUTIONS = new URL('../tests/games/snake/journey/solutions.json', import.meta.url);

await loadModifiers(MODIFIER_NAMES);
const solutions: Record<string, string> = {};
const rows = JOURNEY_LEVELS.map(({ id, number, level: { setup, starSteps } }) => {
  const turns = solve(setup);
  if (!turns) throw new Error(`Found no way to win level ${number} (${id}). Try another seed.`);
  solutions[id] = turns.map((turn) => DIRECTION_NAMES[turn][0]).join('');
  const [three, two] = starSteps;
  return [number, { id, goal: setup.goal, stepMs: setup.stepMs, steps: turns.length, three, two }] as const;
});
writeFileSync(SOLUTIONS, `${JSON.stringify(solutions, null, 2)}\n`);
console.table(Object.fromEntries(rows));
