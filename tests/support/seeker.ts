import { itemsOf } from '../../src/games/snake/rules/board.ts';
import { DIRECTIONS, distance, opposite } from '../../src/games/snake/rules/grid.ts';
import { headCell } from '../../src/games/snake/rules/snake.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';

const MOST_STATES = 20_000;

function remoteness(game) {
  const [[crate], [goal], [key]] = ['crate', 'goal', 'key'].map((kind) => itemsOf(game, kind));
  const target = crate ?? key ?? game.foods[0];
  const walk = target ? distance(game.setup, headCell(game.snakes[0]), target.cell) : 0;
  if (crate) return 100 + walk + 4 * distance(game.setup, crate.cell, goal.cell);
  return walk + (key ? 100 : 0);
}

/** A best-first search through the real rules. Gives the headings that lead to a first score. */
export function seekScore(setup) {
  const byRemoteness = [[{ game: startGame(setup), headings: [] }]];
  const seen = new Set();
  while (seen.size < MOST_STATES) {
    const from = byRemoteness.find((states) => states?.length)?.shift();
    if (!from) break;
    for (const heading of DIRECTIONS.filter((way) => way !== opposite(from.game.snakes[0].heading))) {
      const game = { ...structuredClone({ ...from.game, setup: undefined }), setup };
      const headings = [...from.headings, heading];
      step(game, [heading]);
      if (game.snakes[0].score > 0) return headings;
      const pieces = [...game.foods, ...itemsOf(game, 'crate'), ...itemsOf(game, 'key')];
      const state = String([headCell(game.snakes[0]), heading, pieces.map(({ kind, cell }) => kind + cell)]);
      if (game.end || seen.has(state)) continue;
      seen.add(state);
      (byRemoteness[remoteness(game)] ??= []).push({ game, headings });
    }
  }
  return [];
}
