/**
 * The shortest win that a thumb can steer. It searches the real rules a meal at a time, and goes on from the most
 * promising ways to have got that far. A search that never had to drop a line is a proof.
 */
import type { Game } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS, type Direction } from '../../src/games/snake/rules/grid.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { MOVE_LETTERS } from '../../src/games/snake/setups/picture.ts';
import {
  choresLeft,
  copyForStep,
  isLost,
  itemsBesideWalls,
  itemsKey,
  placeAfter,
  safeWays,
  snakesKey,
} from './position.ts';
import { type StepsLeft, isNeverTooHigh, stepsLeftOn } from './steps-left.ts';
import { RESTED, type Thumb, canSteer, steer } from './thumbs.ts';

export interface Breadth {
  /** How many boards it goes on from after each meal. */
  readonly boards: number;
  /** On one board, how often a head may come to the same place with another body behind it. */
  readonly visits: number;
}

const PROOF: Breadth = { boards: 400, visits: Infinity };
const MOST_LINES_OF_PROOF = 300_000;
/** Crates can be pushed about almost without end. */
const LINES_A_VISIT = 2500;

interface Line {
  readonly game: Game;
  readonly thumb: Thumb;
  readonly moves: string;
}

/** The lines that have just taken a prize, and left the same ones. */
interface Board {
  readonly prizes: readonly string[];
  readonly stepsLeft: StepsLeft;
  readonly lines: Line[];
  /** The fewest steps in which one of them could win. */
  hope: number;
}

const prizesOf = (game: Game) =>
  itemsBesideWalls(game)
    .flatMap((item) => ('serving' in item && item.kind !== 'crate' ? [`${item.kind} ${item.serving}`] : []))
    .toSorted();

/** The best with each prize left and with it taken, in turn, since the way to win is often one that looks slow. */
function mostPromising(boards: readonly Board[], count: number): Board[] {
  const ranked = boards.toSorted((a, b) => a.hope - b.hope);
  if (ranked.length <= count) return ranked;
  const kinds = [...new Set(ranked.flatMap(({ prizes }) => prizes))].flatMap((prize) => [
    ...Map.groupBy(ranked, ({ prizes }) => prizes.includes(prize)).values(),
  ]);
  const inTurn = ranked
    .slice(0, count)
    .flatMap((_, place) => kinds.flatMap((kind) => kind[place] ?? []).toSorted((a, b) => a.hope - b.hope));
  return [...new Set(inTurn)].slice(0, count);
}

class Search {
  best: string | undefined;
  hasDropped = false;
  private lines = 0;
  private readonly start: Game;
  private readonly stepsLeftWith: (game: Game) => StepsLeft;

  constructor(setup: Setup, best?: string) {
    this.start = startGame(setup);
    this.stepsLeftWith = stepsLeftOn(this.start);
    this.best = best;
  }

  run(breadth: Breadth): void {
    const first = new Map<string, Board>();
    this.file({ game: this.start, thumb: RESTED, moves: '' }, first);
    this.hasDropped = false;
    for (let boards = [...first.values()]; boards.length > 0;) {
      const next = new Map<string, Board>();
      for (const board of boards) {
        this.explore(board, breadth, next);
        if (breadth !== PROOF) continue;
        this.hasDropped ||= this.lines > MOST_LINES_OF_PROOF;
        if (this.hasDropped) return;
      }
      boards = mostPromising([...next.values()], breadth.boards);
      if (boards.length < next.size) this.hasDropped = true;
    }
  }

  private canBeatBest({ game }: Line, { stepsLeft }: Board): boolean {
    return game.steps + (isNeverTooHigh(game.setup) ? stepsLeft(game) : 1) < (this.best?.length ?? Infinity);
  }

  private file(line: Line, boards: Map<string, Board>): void {
    const { game } = line;
    const prizes = prizesOf(game);
    const key = game.setup.mods.includes('crates') || !game.setup.placed ? itemsKey(game) : prizes.join();
    const board = boards.get(key) ?? {
      prizes,
      stepsLeft: this.stepsLeftWith(game),
      lines: [],
      hope: Infinity,
    };
    if (!this.canBeatBest(line, board)) return;
    board.lines.push(line);
    board.hope = Math.min(board.hope, game.steps + board.stepsLeft(game));
    boards.set(key, board);
  }

  /** Every way from a board to its next prize, shortest first. */
  private explore(board: Board, { visits }: Breadth, next: Map<string, Board>): void {
    const { game: first } = board.lines[0]!;
    const [chores, hasCrates] = [choresLeft(first), first.setup.mods.includes('crates')];
    const visited = new Map<number, number>();
    const seen = new Set<string>();
    const admits = ({ game }: Line, way: Direction) => {
      const place = placeAfter(game, way) * 2 + Number(way === game.snakes[0]!.heading);
      const count = visited.get(place) ?? 0;
      const hasRoom = count < visits && seen.size < LINES_A_VISIT * Math.min(visits, 10);
      this.hasDropped ||= !hasRoom;
      visited.set(place, count + 1);
      return hasRoom;
    };
    const bySteps = Map.groupBy(board.lines, ({ game }) => game.steps);
    for (let steps = Math.min(...bySteps.keys()); bySteps.size > 0; bySteps.delete(steps++))
      for (const line of bySteps.get(steps) ?? []) {
        const { game, thumb } = line;
        const items = game.setup.placed && !hasCrates && visits < Infinity ? '' : itemsKey(game);
        const key = `${thumb.busyMs} ${thumb.turnsInARow} ${snakesKey(game)} ${items}`;
        if (seen.has(key) || (!hasCrates && !this.canBeatBest(line, board))) continue;
        seen.add(key);
        this.lines++;
        for (const onward of linesFrom(line, admits)) {
          if (onward.game.end) this.keep(onward.moves);
          else if (choresLeft(onward.game) < chores) this.file(onward, next);
          else bySteps.getOrInsert(steps + 1, []).push(onward);
        }
      }
  }

  private keep(moves: string): void {
    if (moves.length < (this.best?.length ?? Infinity)) this.best = moves;
  }
}

/** It uses up the line's game. */
function linesFrom(line: Line, admits: (line: Line, way: Direction) => boolean): Line[] {
  const { game: before, thumb, moves } = line;
  const ways = safeWays(
    before,
    DIRECTIONS.filter((way) => canSteer(before, thumb, way)),
  ).filter((way) => admits(line, way));
  return ways
    .map((way) => {
      const game = copyForStep(before, way, way === ways.at(-1));
      return { game, thumb: steer(game, thumb, way), moves: moves + MOVE_LETTERS[way] };
    })
    .filter(({ game }) => !isLost(game));
}

/** One of `urdl` for each step of the shortest win that it finds, or else `known`. Its modifiers must have been loaded. */
export function solve(setup: Setup, breadth: Breadth, known?: string): string | undefined {
  const search = new Search(setup, known);
  search.run(breadth);
  return search.best;
}

/** As `solve`, but it tries every way, and gives up if there are too many. With no `moves`, a proof is that none wins. */
export function prove(setup: Setup, known?: string): { moves: string | undefined; isProved: boolean } {
  const search = new Search(setup, known);
  search.run(PROOF);
  return { moves: search.best, isProved: !search.hasDropped };
}
