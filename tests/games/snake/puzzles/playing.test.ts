import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACKED_PUZZLES } from '../../../../src/games/snake/puzzles/packs/packs.ts';
import {
  attemptAt,
  canRedo,
  canRestart,
  canUndo,
  moved,
  redone,
  restarted,
  undone,
} from '../../../../src/games/snake/puzzles/play/attempt.ts';
import { MovePlayer } from '../../../../src/games/snake/puzzles/play/move-player.ts';
import { attemptOfSave, pagesOfLog } from '../../../../src/games/snake/puzzles/storage/saved-log.ts';
import { DIRECTIONS } from '../../../../src/games/snake/rules/grid.ts';
import { isIntoNeck } from '../../../../src/games/snake/rules/snake.ts';
import { pageState } from '../../../../src/games/snake/run/page-state.ts';
import '../../../support/boards.ts';

const anyPuzzle = fc.constantFrom(...PACKED_PUZZLES);
const anyWay = fc.constantFrom(...DIRECTIONS);

test('Undo, Redo and Restart act as a plain list of positions would, through a save', async () => {
  const actions = fc.array(fc.oneof(anyWay, anyWay, fc.constantFrom('undo', 'redo', 'restart')), {
    minLength: 30,
    maxLength: 60,
  });
  await fc.assert(
    fc.property(anyPuzzle, actions, ({ setup }, all) => {
      let attempt = attemptAt(setup);
      const positions = [attempt.game];
      let at = 0;
      for (const action of all) {
        const isNew =
          action === 'restart'
            ? canRestart(attempt) && restarted(attempt)
            : typeof action === 'number' && moved(attempt, action);
        if (isNew) positions.splice(++at, Infinity, (attempt = isNew).game);
        if (action === 'undo' && canUndo(attempt)) [attempt, at] = [undone(attempt), at - 1];
        if (action === 'redo' && canRedo(attempt)) [attempt, at] = [redone(attempt), at + 1];
        expect(pageState(attempt.game)).toEqual(pageState(positions[at]));
        expect([canUndo(attempt), canRedo(attempt)]).toEqual([at > 0, at < positions.length - 1]);
      }
      const { cursor, moves, log, game } = attempt;
      const saved = attemptOfSave({ state: { setup, cursor, moves: moves.length }, pages: pagesOfLog(log) });
      expect(saved?.log).toBe(game.end ? undefined : log);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a save that the rules do not bear out is not opened', () => {
  const { setup } = PACKED_PUZZLES[0];
  for (const log of ['uuuuuuuuuuuuuuuuu', 'x', ''])
    expect(attemptOfSave({ state: { setup, cursor: 1, moves: 1 }, pages: pagesOfLog(log) })).toBeUndefined();
});

test('however fast the presses come, the picture ends where the rules are', async () => {
  const presses = fc.array(fc.tuple(anyWay, fc.constantFrom(0, 16, 90, 600)), {
    minLength: 20,
    maxLength: 40,
  });
  await fc.assert(
    fc.property(anyPuzzle, presses, ({ setup }, all) => {
      let attempt = attemptAt(setup);
      const player = new MovePlayer(attempt.game, { show() {}, step() {} });
      for (const [way, thenMs] of all) {
        if (attempt.game.end || isIntoNeck(attempt.game.snakes[0], way)) continue;
        player.add(attempt.game, way);
        attempt = moved(attempt, way) ?? attempt;
        player.advance(thenMs);
      }
      player.advance(3000);
      expect(player.isResting).toBe(true);
      expect(pageState(player.game)).toEqual(pageState(attempt.game));
    }),
    { seed: 1, numRuns: 150 },
  );
});
