/** Improves a puzzle by mutation, toward one that is small, tidy and hard for its size. */
import type { ModifierName } from '../../src/games/snake/modifiers/table.ts';
import { solve } from '../../src/games/snake/puzzles/solver/solve.ts';
import { type Cell, type Size, columnOf, rowOf } from '../../src/games/snake/rules/grid.ts';
import type { Draw } from '../../src/games/snake/rules/random.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { type Rule, setupOfRows } from '../../src/games/snake/setups/picture.ts';
import { type Range, isWithin } from '../../src/shell/links/options.ts';
import { graphOf } from './graph.ts';
import { type Measures, measure, nearestFoodWins, needlessItems } from './measure.ts';
import {
  type Rows,
  type Symmetry,
  filled,
  mutated,
  placeItem,
  placeSnake,
  raggedness,
  toggleWall,
} from './mutate.ts';

export interface Recipe {
  readonly size: Size;
  /** Marks, as in a picture. */
  readonly items: readonly string[];
  readonly rules: readonly Rule[];
  readonly length: number;
  readonly par: Range;
  readonly symmetry: Symmetry;
  readonly mostStates: number;
}

export interface Candidate {
  readonly rows: Rows;
  readonly measures: Measures;
  readonly merit: number;
}

function meritOf(rows: Rows, measures: Measures, recipe: Recipe): number {
  const { par, states, shortestSolutions, trapBits, lateness, effort } = measures;
  const outOfRange = Math.max(recipe.par.min - par, par - recipe.par.max, 0);
  return (
    2 * Math.log2(effort / par) +
    0.6 * Math.min(trapBits, 10) +
    0.2 * lateness -
    0.5 * Math.log2(shortestSolutions) -
    0.6 * Math.log2(states) -
    0.13 * raggedness(rows, recipe.rules.includes('gravity')) -
    0.7 * outOfRange
  );
}

/** Whether it starts as it is drawn: nothing falls, and a twin has room. */
export function startsAsDrawn(setup: Setup): boolean {
  const game = startGame(setup);
  const isCrowded = (count: number, cell: Cell) => count + game.hasItem[cell]! > 1;
  const hasFallen = game.events.some(
    (event) => event.type === 'fell' || ('before' in event && event.before.kind === 'crate'),
  );
  return (
    !hasFallen &&
    !game.bodies.some(isCrowded) &&
    game.items.size === setup.walls.length + setup.placed!.length
  );
}

function assess(rows: Rows, recipe: Recipe): Candidate | undefined {
  const setup = setupOfRows(rows, recipe.rules);
  const graph = startsAsDrawn(setup) && graphOf(setup, recipe.mostStates, recipe.par.max + 4);
  if (!graph) return undefined;
  const measures = measure(graph);
  return { rows, measures, merit: meritOf(rows, measures, recipe) };
}

/** What keeps it from being fit to ship. Each is one fault. */
export function faultsOf({ rows, measures: { par } }: Candidate, { rules }: Pick<Recipe, 'rules'>): string[] {
  const setup = setupOfRows(rows, rules);
  const keepsPar = (name: ModifierName) => {
    const verdict = solve(
      { ...setup, mods: setup.mods.filter((other) => other !== name) },
      { mostMoves: par, mostStates: 50_000 },
    );
    return verdict.outcome === 'solved' && verdict.moves.length === par;
  };
  return [
    ...(nearestFoodWins(setup) ? ['the nearest food each time wins'] : []),
    ...needlessItems(setup, par).map(
      ({ kind, cell }) => `the ${kind} at ${columnOf(setup, cell)},${rowOf(setup, cell)} is needless`,
    ),
    ...setup.mods
      .filter((name) => ['flip', 'tally', 'wrap'].includes(name) && keepsPar(name))
      .map((name) => `${name} is needless`),
  ];
}

function randomRows({ size, items, length, symmetry, rules }: Recipe, draw: Draw): Rows {
  const ground = rules.includes('gravity') ? size.height - 1 : size.height;
  const rows = Array.from({ length: size.height }, (_, y) =>
    Array<string>(size.width).fill(y < ground ? '.' : '#'),
  );
  const walls = (size.width * size.height * (15 + draw(25))) / (symmetry === 'none' ? 100 : 200);
  for (let wall = 0; wall < walls; wall++) toggleWall(rows, draw, symmetry);
  while (!placeSnake(rows, draw, length)) toggleWall(rows, draw, symmetry);
  for (const mark of items) placeItem(rows, draw, mark);
  return rows;
}

const FAULT_COST = 2.5;

/** Anneals for this much processor time, and yields each puzzle on its way that has no fault. */
export function* evolve(recipe: Recipe, draw: Draw, seconds: number, from?: Rows): Generator<Candidate> {
  // A twin, or a joined edge, can reach what looks sealed off.
  const mayFill = !recipe.rules.includes('mirror') && !recipe.rules.includes('wrap');
  const began = process.cpuUsage();
  let current: Candidate | undefined;
  for (let spent = 0; spent < 1; spent = process.cpuUsage(began).user / 1e6 / seconds) {
    const parent = current?.rows ?? from;
    const rows = parent ? mutated(parent, draw, recipe.symmetry) : randomRows(recipe, draw);
    if (rows.join() === current?.rows.join()) continue;
    const next = assess(rows, recipe);
    const toBeat = current
      ? current.merit + 0.9 * (1 - spent) * Math.log((1 + draw(1000)) / 1000)
      : -Infinity;
    // Finding faults takes many searches, so only a puzzle that would otherwise be taken is asked.
    if (!next || next.merit <= toBeat) continue;
    const faults = faultsOf(next, recipe).length;
    if (next.merit - FAULT_COST * faults > toBeat)
      current = { ...next, merit: next.merit - FAULT_COST * faults };
    if (faults === 0) yield mayFill ? { ...next, rows: filled(rows) } : next;
  }
}

export const bestWithin = (par: Range, candidates: Iterable<Candidate>) =>
  [...candidates]
    .filter(({ measures }) => isWithin(measures.par, par))
    .toSorted((a, b) => b.merit - a.merit)[0];
