import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addItem, isFree, itemAt, itemsOf } from '../../../../src/games/snake/rules/board.ts';
import { eat } from '../../../../src/games/snake/rules/food.ts';
import { DIRECTIONS, OUTSIDE, turned } from '../../../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { pushableTo } from '../../../../src/games/snake/rules/pushable.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { adjacent, isFixed } from '../../../../src/games/snake/rules/terrain.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';

await loadModifiers(MODIFIER_NAMES);

/** The rule that stored runs were played by: pull the crate away from its goals, in every way. */
function pulledFrom(game, goals) {
  const isClear = (cell) => cell !== OUTSIDE && !isFixed(itemAt(game, cell));
  const cells = new Set(goals.map(({ cell }) => cell));
  for (const cell of cells) {
    for (const way of DIRECTIONS) {
      const from = adjacent(game, cell, way);
      if (!isClear(from) || itemAt(game, from)?.kind === 'goal') continue;
      const pusher = adjacent(game, from, way);
      if (isClear(pusher) && [0, 1, -1].some((turn) => isClear(adjacent(game, pusher, turned(way, turn)))))
        cells.add(from);
    }
  }
  return cells;
}

test('the quick search finds just the cells that a crate can be pulled to', async () => {
  const extras = fc.subarray(['wrap', 'portal', 'bridges', 'lanes']);
  const walls = fc.array(fc.nat(131), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(extras, fc.nat(), walls, (mods, seed, wallCells) => {
      const game = startGame(
        setupOf(readChoice(`size=11x12&foods=2&mods=${['crates', ...mods].join()}`), seed),
      );
      for (let meal = 0; meal < 6; meal++) eat(game, game.snakes[0], { kind: 'food', cell: 0, serving: -1 });
      for (const cell of wallCells) if (isFree(game, cell)) addItem(game, { kind: 'wall', cell });
      const goals = itemsOf(game, 'goal').filter(({ serving }) => serving === 0);
      const [isPushable, pulled] = [pushableTo(game, goals), pulledFrom(game, goals)];
      const cells = [...game.bodies.keys()].filter(
        (cell) => isFree(game, cell) || itemAt(game, cell)?.kind === 'crate',
      );
      expect(cells.filter(isPushable)).toEqual(cells.filter((cell) => pulled.has(cell)));
    }),
    { numRuns: 300 },
  );
});
