import { makeMove } from '../../src/games/snake/puzzles/solver/move.ts';
import { type Solution, solve } from '../../src/games/snake/puzzles/solver/solve.ts';
import { itemAt } from '../../src/games/snake/rules/board.ts';
import type { Game, ItemKind } from '../../src/games/snake/rules/game.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { cellOf, exitOf, headCell } from '../../src/games/snake/rules/snake.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
/** A puzzle, its measures and its solution, as text for choosing among many. */
import { type Rule, setupOfRows } from '../../src/games/snake/setups/picture.ts';
import { directionOfLetter } from '../../src/games/snake/setups/picture.ts';
import type { Candidate } from './evolve.ts';
import type { Rows } from './mutate.ts';

const SIGNS: Partial<Record<ItemKind, string>> = {
  wall: '#',
  food: '*',
  laterFood: '+',
  exit: 'E',
  closedExit: 'e',
  thorns: 'x',
  bridge: '=',
  crate: 'c',
  goal: 'g',
  key: 'k',
  chest: 'K',
  arrow: 'a',
};

export const pictureOf = (rows: Rows) => rows.map((row) => row.join(' ')).join('\n');

/** Each segment points to the next, and `@` is the head. */
function frameOf(game: Game): string[] {
  const marks = [...game.bodies.keys()].map((cell) => SIGNS[itemAt(game, cell)?.kind as ItemKind] ?? '.');
  for (const snake of game.snakes) {
    for (let segment = snake.tail; segment < snake.head; segment++)
      marks[cellOf(snake, segment)] = '^>v<'[exitOf(snake, segment)]!;
    marks[headCell(snake)] = '@';
  }
  const { width, height } = game.setup;
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(''));
}

/** The board at the start and after each move that changes an item, side by side, under the moves that led there. */
function storyOf(setup: Setup, moves: string): string {
  const game = startGame(setup);
  const frames = [['start', ...frameOf(game)]];
  const layout = () => JSON.stringify([...game.items.values()]);
  let since = '';
  for (const letter of moves) {
    const before = layout();
    makeMove(game, directionOfLetter(letter));
    since += letter;
    if (layout() === before && !game.end && since.length < 8) continue;
    frames.push([since, ...frameOf(game)]);
    since = '';
  }
  return frames[0]!
    .map((_, line) => frames.map((frame) => frame[line]!.padEnd(Math.max(8, setup.width))).join(' '))
    .join('\n');
}

export function describe({ rows, measures }: Candidate, rules: readonly Rule[]): string {
  const setup = setupOfRows(rows, rules);
  const figures = Object.entries(measures).map(
    ([name, value]: [string, number]) => `${name} ${Number(value.toFixed(2))}`,
  );
  return [
    pictureOf(rows),
    [...rules, ...figures].join(', '),
    storyOf(setup, (solve(setup) as Solution).moves),
  ].join('\n');
}
