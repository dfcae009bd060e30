/** `node tools/find-demo.ts NAME…` finds a calm run that shows what each demo.ts asks for, and writes it there. */
import { readFileSync, writeFileSync } from 'node:fs';
import { type Demo, MOVE_LETTERS, demoSetup, makeMove } from '../src/games/snake/modifiers/demo.ts';
import type { ModifierName } from '../src/games/snake/modifiers/table.ts';
import type { Game } from '../src/games/snake/rules/game.ts';
import { type Cell, DIRECTIONS, OUTSIDE, distance, neighbour } from '../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../src/games/snake/rules/modifiers.ts';
import { plan } from '../src/games/snake/rules/plan.ts';
import { type Draw, randomStream } from '../src/games/snake/rules/random.ts';
import { entryOf, headCell, isIntoNeck, lengthOf } from '../src/games/snake/rules/snake.ts';
import { startGame } from '../src/games/snake/rules/start.ts';

const SEEDS = 6000;
const LONGEST_RUN_STEPS = 60;
const SHOWN_STEPS = 16;
/** The eye needs a few steps before the first thing to be shown, and after the last. */
const MARGIN_STEPS = 2;

/** Makes for one item or cell after another, and gives the letters of its moves. */
function* wander(game: Game, draw: Draw): Generator<string> {
  const snake = game.snakes[0]!;
  const appetite = draw(5);
  let target: Cell = OUTSIDE;
  while (game.steps < LONGEST_RUN_STEPS) {
    const items = [...game.items.keys()];
    if (target === OUTSIDE || target === headCell(snake) || draw(8) === 0)
      target = draw(4) < appetite && items.length > 0 ? items[draw(items.length)]! : draw(game.bodies.length);
    const costs = DIRECTIONS.map((way) => {
      const { cell, outcome } = plan(game, [way])[0]!;
      if (isIntoNeck(snake, way) || !['pass', 'wait'].includes(outcome)) return Infinity;
      const remoteness = distance(game.setup, outcome === 'wait' ? headCell(snake) : cell, target);
      return remoteness + (way === snake.heading ? 0 : 0.5) + draw(20) / 16;
    });
    const letter = MOVE_LETTERS[costs.indexOf(Math.min(...costs))]!;
    makeMove(game, letter);
    if (game.end) return;
    yield letter;
  }
}

/** What makes a step hard to follow: a turn, a stop, a head cut off by the edge, or a long body. */
function clutterOf({ setup, snakes: [snake] }: Game): number {
  const entry = entryOf(snake!, snake!.head);
  const isAtEdge = DIRECTIONS.some((way) => neighbour(setup, headCell(snake!), way) === OUTSIDE);
  const turns = entry !== entryOf(snake!, snake!.head - 1);
  return Number(turns) + Number(entry !== snake!.heading) + 0.7 * Number(isAtEdge) + lengthOf(snake!) / 20;
}

/** The stretches of one seed's run that show everything. */
function* runsOn(name: ModifierName, demo: Demo, seed: number) {
  const game = startGame(demoSetup(name, demo, seed));
  const steps: { seen: boolean[]; clutter: number }[] = [];
  let letters = '';
  for (const letter of wander(game, randomStream(seed, 'demo', 0))) {
    letters += letter;
    steps.push({ seen: demo.shows.map((shows) => shows(game)), clutter: clutterOf(game) });
    const from = letters.length - SHOWN_STEPS;
    const middle = steps.slice(from + MARGIN_STEPS, -MARGIN_STEPS);
    if (from < 0 || middle.reduce((next, { seen }) => next + Number(!!seen[next]), 0) < demo.shows.length)
      continue;
    yield {
      run: { seed, lead: letters.slice(0, from), moves: letters.slice(from) },
      clutter: steps.slice(from).reduce((sum, { clutter }) => sum + clutter, from / 10),
    };
  }
}

for (const given of process.argv.slice(2)) {
  const name = MODIFIER_NAMES.find((each) => each === given);
  if (!name) throw new Error(`There is no modifier called "${given}".`);
  await loadModifiers([name]);
  const file = new URL(`../src/games/snake/modifiers/${name}/demo.ts`, import.meta.url);
  const { demo } = (await import(file.href)) as { demo: Demo };
  const runs = Array.from({ length: SEEDS }, (_, seed) => [...runsOn(name, demo, seed)]).flat();
  const best = runs.toSorted((a, b) => a.clutter - b.clutter)[0]?.run;
  if (best) {
    const line = `run: { seed: ${best.seed}, lead: '${best.lead}', moves: '${best.moves}' }`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/run: \{[^}]*\}/, line));
    console.log(`${name}: ${line}`);
  } else {
    console.error(`${name}: none of ${SEEDS} runs shows all that it asks for.`);
    process.exitCode = 1;
  }
}
