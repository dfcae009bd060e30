import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../../../src/games/snake/rules/grid.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { cellsOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

test('without modifiers the body is connected, never overlaps, and is one longer for each food', async () => {
  await fc.assert(
    fc.property(anySetup(fc.constant([])), (setup) => {
      playByHand(setup, 300, (game) => {
        const cells = cellsOf(game.snakes[0]);
        expect(new Set(cells).size).toBe(setup.starts[0].length + game.eaten);
        expect(cells.length).toBe(new Set(cells).size);
        expect(cells.slice(1).every((cell, index) => distance(setup, cell, cells[index]) === 1)).toBe(true);
      });
    }),
  );
});

test('food is on a free cell, and the count of free cells is true', async () => {
  await fc.assert(
    fc.property(anySetup(), (setup) => {
      playByHand(setup, 300, (game) => {
        const bodies = game.snakes.flatMap(cellsOf);
        expect(game.foods.some(({ cell }) => bodies.includes(cell))).toBe(false);
        expect(game.freeCells).toBe(game.bodies.length - new Set([...bodies, ...game.items.keys()]).size);
      });
    }),
  );
});

test('a record replays to the same state, also by way of a checkpoint', async () => {
  await fc.assert(
    fc.property(anySetup(), fc.nat(100), (setup, checkpointStep) => {
      const { game, record } = playByHand(setup, 300);
      const checkpoint = structuredClone(replay(record, startGame(setup), checkpointStep));
      expect(replay(record, checkpoint)).toEqual(game);
    }),
  );
});
