/** What the solver can tell about how good a puzzle is. */
import { solve } from '../../src/games/snake/puzzles/solver/solve.ts';
import { StateSpace, WON } from '../../src/games/snake/puzzles/solver/state-space.ts';
import { MEAL_KINDS } from '../../src/games/snake/rules/food.ts';
import type { Item } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS } from '../../src/games/snake/rules/grid.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { type Graph, movesToWin } from './graph.ts';

export interface Measures {
  readonly par: number;
  readonly states: number;
  readonly shortestSolutions: number;
  readonly lostShare: number;
  /** How unlikely it is, in bits, that each meal is taken in a way that can still win. */
  readonly trapBits: number;
  /** How many moves, on average, a snake can go on making after such a wrong meal, up to `FORESIGHT`. */
  readonly lateness: number;
  /** The positions tried by someone who always goes on from whichever looks best. */
  readonly effort: number;
}

const FORESIGHT = 12;
/** A way to a meal that is one move longer is this much less likely to be tried. */
const DETOUR_ODDS = 0.6;

export function measure(graph: Graph): Measures {
  const toWin = movesToWin(graph);
  return {
    par: toWin[0]!,
    states: graph.size,
    shortestSolutions: countShortest(graph, toWin),
    lostShare: toWin.filter((moves) => moves === Infinity).length / graph.size,
    ...trapsOf(graph, toWin),
    effort: effortOf(graph),
  };
}

function countShortest({ size, moves, depths }: Graph, toWin: Float64Array): number {
  const ways = new Float64Array(size);
  ways[0] = 1;
  let solutions = 0;
  for (let move = 0; move < moves.length; move++) {
    const [from, to] = [move >> 2, moves[move]!];
    if (depths[from]! + toWin[from]! !== toWin[0]) continue;
    if (to === WON) solutions += ways[from]!;
    else if (depths[to] === depths[from]! + 1) ways[to]! += ways[from]!;
  }
  return solutions;
}

function trapsOf({ moves, depths, mealsLeft }: Graph, toWin: Float64Array) {
  const meals = new Map<number, { all: number; right: number }>();
  let [late, wrong] = [0, 0];
  for (let move = 0; move < moves.length; move++) {
    const [from, to] = [move >> 2, moves[move]!];
    if (to < 0 || toWin[from] === Infinity || mealsLeft[to] === mealsLeft[from]) continue;
    const odds = meals.get(mealsLeft[from]!) ?? { all: 0, right: 0 };
    meals.set(mealsLeft[from]!, odds);
    const weight = DETOUR_ODDS ** depths[from]!;
    odds.all += weight;
    if (toWin[to] !== Infinity) odds.right += weight;
    else if (wrong < 40) [late, wrong] = [late + lastsFor(moves, to, FORESIGHT), wrong + 1];
  }
  const bits = [...meals.values()].map(({ all, right }) =>
    right > 0 ? Math.min(6, Math.log2(all / right)) : 0,
  );
  return { trapBits: bits.reduce((sum, each) => sum + each, 0), lateness: wrong && late / wrong };
}

function lastsFor(moves: readonly number[], position: number, most: number): number {
  let longest = 0;
  for (let move = position * 4; move < position * 4 + 4 && longest < most; move++)
    if (moves[move]! >= 0) longest = Math.max(longest, 1 + lastsFor(moves, moves[move]!, most - 1));
  return longest;
}

function effortOf({ size, moves, looks }: Graph): number {
  const waiting: (number[] | undefined)[] = [];
  const seen = new Uint8Array(size);
  let best = looks[0]!;
  waiting[best] = [0];
  for (let tried = 1; ; tried++) {
    while (!waiting[best]?.length) best++;
    const position = waiting[best]!.pop()!;
    for (let move = position * 4; move < position * 4 + 4; move++) {
      const next = moves[move]!;
      if (next === WON) return tried;
      if (next < 0 || seen[next]) continue;
      seen[next] = 1;
      (waiting[looks[next]!] ??= []).push(next);
      best = Math.min(best, looks[next]!);
    }
  }
}

/** Whether taking a shortest way to the nearest meal each time can win, however ties are broken. */
export function nearestFoodWins(setup: Setup): boolean {
  const space = new StateSpace(setup);
  const mealsAt = (position: number) =>
    MEAL_KINDS.reduce((sum, kind) => sum + (space.load(position).kinds[kind]?.size ?? 0), 0);
  const afterMeals = new Set([space.positionOf(space.game)]);
  for (const start of afterMeals) {
    const [meals, seen] = [mealsAt(start), new Set([start])];
    for (let frontier = [start]; frontier.length > 0;) {
      const reached = frontier.flatMap((position) => DIRECTIONS.map((way) => space.next(position, way)));
      if (reached.includes(WON)) return true;
      frontier = reached.filter((position) => position >= 0 && !seen.has(position) && seen.add(position));
      const fed = frontier.filter((position) => mealsAt(position) < meals);
      for (const position of fed) afterMeals.add(position);
      if (fed.length > 0) break;
    }
  }
  return false;
}

/** The items, and guards, that could be taken away with no change to par. */
export function needlessItems(setup: Setup, par: number): Item[] {
  const placed = setup.placed!;
  const keepsPar = (others: readonly Item[]) => {
    const verdict = solve({ ...setup, placed: others }, { mostMoves: par });
    return verdict.outcome === 'tooLarge' || (verdict.outcome === 'solved' && verdict.moves.length === par);
  };
  return placed.filter(
    (item, index) =>
      keepsPar(placed.toSpliced(index, 1)) ||
      ('guards' in item && keepsPar(placed.with(index, { ...item, guards: [] }))),
  );
}
