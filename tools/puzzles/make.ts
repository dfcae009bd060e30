/** Searches for puzzles, or measures those that have been drawn. docs/puzzles.md says how to use it. */
import { readFileSync } from 'node:fs';
import { Option, program } from 'commander';
import { MOST_STATES } from '../../src/games/snake/puzzles/solver/solve.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { randomStream } from '../../src/games/snake/rules/random.ts';
import { type Rule, rowsOf, setupOfRows } from '../../src/games/snake/setups/picture.ts';
import { randomSeed } from '../../src/platform/seed.ts';
import { parseCommandLine } from '../command-line.ts';
import { describe } from './describe.ts';
import { type Candidate, type Recipe, bestWithin, evolve, faultsOf } from './evolve.ts';
import { graphOf } from './graph.ts';
import { measure } from './measure.ts';
import { type Rows, SYMMETRIES, type Symmetry } from './mutate.ts';

const list = (text: string) => text.split(/[\s,]+/).filter(Boolean);
const pair = (text: string) => text.split(/\D/).map(Number);

program
  .name('node tools/puzzles/make.ts')
  .option('--from <file>', 'pictures with a blank line between them, each perhaps under a line of rules')
  .option('--size <WxH>', 'of new boards', pair, [6, 6])
  .option('--items <marks>', 'to place on new boards', list, ['*', '*', '*', 'E'])
  .option('--rules <names>', 'gravity, flip, mirror or wrap', list, [])
  .option('--length <cells>', 'of the snake', Number, 3)
  .option('--par <min-max>', 'to aim for', pair, [12, 45])
  .addOption(new Option('--symmetry <kind>', 'of the walls').choices(SYMMETRIES).default('none'))
  .option('--states <count>', 'the most that a puzzle may have', Number, 5000)
  .option('--seconds <count>', 'spent on each; with 0, pictures are only measured', Number, 2)
  .option('--count <puzzles>', 'to make from nothing', Number, 5)
  .option('--seed <number>', 'of the search', Number, randomSeed());

const options = parseCommandLine(program).opts<{
  from?: string;
  size: [number, number];
  items: string[];
  rules: Rule[];
  length: number;
  par: [number, number];
  symmetry: Symmetry;
  states: number;
  seconds: number;
  count: number;
  seed: number;
}>();
await loadModifiers(ALL_MODIFIER_NAMES);

const drawn =
  options.from &&
  readFileSync(options.from, 'utf8')
    .trim()
    .split(/\n\s*\n/);
for (const [index, text] of (drawn || Array<undefined>(options.count).fill(undefined)).entries()) {
  const [, named, picture] = /^([a-z]{4}.*\n)?([^]*)$/.exec(text ?? '')!;
  const from = picture ? rowsOf(picture) : undefined;
  const recipe: Recipe = {
    ...options,
    rules: named ? (list(named) as Rule[]) : options.rules,
    size: { width: options.size[0], height: options.size[1] },
    par: { min: options.par[0], max: options.par[1] },
    mostStates: options.states,
  };
  const found =
    from && options.seconds === 0
      ? measured(from, recipe.rules)
      : bestWithin(
          recipe.par,
          evolve(recipe, randomStream(options.seed, 'puzzle', index), options.seconds, from),
        );
  console.log(
    found ? [describe(found, recipe.rules), ...faultsOf(found, recipe)].join('\n') : 'Nothing was found.',
    '\n',
  );
}

function measured(rows: Rows, rules: readonly Rule[]): Candidate | undefined {
  const graph = graphOf(setupOfRows(rows, rules), MOST_STATES);
  return graph && { rows, measures: measure(graph), merit: 0 };
}
