/** Adds daily puzzles to the pool, up to a date. Those that it has are never changed. */
import { readFileSync, writeFileSync } from 'node:fs';
import { program } from 'commander';
import { PAR_BANDS, daysSinceFirst } from '../../src/games/snake/puzzles/daily/schedule.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { type Draw, randomStream } from '../../src/games/snake/rules/random.ts';
import type { Rule } from '../../src/games/snake/setups/picture.ts';
import { parseCommandLine } from '../command-line.ts';
import { type Recipe, bestWithin, evolve } from './evolve.ts';
import { type Rows, SYMMETRIES } from './mutate.ts';

const POOL = 'src/games/snake/puzzles/daily/pool.json';
/** With less, the way is too plain to be a puzzle. */
const LEAST_EFFORT_A_MOVE = 3;
/** In cells, between two puzzles from one search. */
const LEAST_DIFFERENCES = 12;
const MOST_SPARE = 16;

/** Each has items for an easy day and for a hard one. */
const THEMES: readonly (readonly [rules: Rule[], easy: string, hard: string])[] = [
  [['gravity'], '* E x', '* * * E x'],
  [[], '1 2 3', '1 2 3 4 E'],
  [['gravity'], '* * E', '* * * E'],
  [[], '* p p E', '* p p q q E'],
  [['gravity'], 'k K E', 'k K * E x'],
  [['flip'], '* * E', '* * * * E'],
  [['gravity'], 'c * E', 'c * * E'],
  [[], '*ul *r E', '*ul *r k K E'],
  [['gravity'], '1 2 E', '1 2 3 E x'],
  [[], '* * E → ↑', '* * * E → ↑ ←'],
  [['gravity', 'flip'], '* * E', '* * * E x'],
  [[], 'c g E', 'c g * E'],
  [['gravity'], 'p p E', 'p p * * E'],
  [[], '* * E =', '1 2 3 E = ='],
  [[], '* * * E', '* * * * E'],
];

const { until, seconds } = parseCommandLine(
  program
    .name('node tools/puzzles/make-daily.ts')
    .requiredOption('--until <date>', 'a Sunday, as YYYY-MM-DD')
    .option('--seconds <count>', 'spent on each search', Number, 2),
).opts<{ until: string; seconds: number }>();
await loadModifiers(ALL_MODIFIER_NAMES);

const pool = JSON.parse(readFileSync(POOL, 'utf8')) as string[];
/** For each weekday, puzzles that wait for a week. */
const spare: string[][] = PAR_BANDS.map(() => []);

for (let search = 0; pool.length <= daysSinceFirst(until); search++) {
  const draw = randomStream(pool.length, 'daily puzzle', search);
  const fewest = Math.min(...spare.map(({ length }) => length));
  const weekday = spare.findLastIndex(({ length }) => length === fewest);
  const recipe = recipeFor(weekday, draw);
  // On its way to one day's par, a search passes puzzles that suit others.
  let found = [...evolve(recipe, draw, seconds * (0.6 + 0.15 * weekday))].filter(
    ({ measures }) => measures.effort >= LEAST_EFFORT_A_MOVE * measures.par,
  );
  for (const day of [weekday, ...[...PAR_BANDS.keys()].toReversed().filter((other) => other !== weekday)]) {
    const best = spare[day]!.length < MOST_SPARE && bestWithin(PAR_BANDS[day]!, found);
    if (!best) continue;
    spare[day]!.push(
      [best.measures.par, recipe.rules.join(), best.rows.map((row) => row.join(' ')).join('/')].join(';'),
    );
    found = found.filter(({ rows }) => differences(rows, best.rows) >= LEAST_DIFFERENCES);
  }
  // Drawn from among many, so that puzzles from one search seldom share a week.
  while (spare.every(({ length }) => length > MOST_SPARE / 4) && pool.length <= daysSinceFirst(until)) {
    pool.push(...spare.flatMap((puzzles) => puzzles.splice(draw(puzzles.length), 1)));
    writeFileSync(POOL, `${JSON.stringify(pool, null, 2)}\n`);
  }
  console.log(`${pool.length} in the pool; spare: ${spare.map(({ length }) => length).join(' ')}`);
}

function differences(a: Rows, b: Rows): number {
  const others = b.flat();
  return a.flat().filter((mark, cell) => mark !== others[cell]).length;
}

function recipeFor(weekday: number, draw: Draw): Recipe {
  const [rules, easy, hard] = THEMES[draw(THEMES.length)]!;
  const isSideOn = rules.includes('gravity');
  const side = 5 + Math.floor((weekday + 1) / 3);
  return {
    size: { width: side + Number(isSideOn), height: side + draw(2) },
    items: (weekday < 2 ? easy : hard).split(' '),
    rules,
    length: isSideOn ? 3 : 3 + draw(2),
    par: PAR_BANDS[weekday]!,
    symmetry: isSideOn ? 'none' : SYMMETRIES[draw(3)]!,
    mostStates: 800 + 150 * weekday,
  };
}
