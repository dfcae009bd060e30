import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { refuseOutsideLimits } from '../../../../src/games/snake/puzzles/limits.ts';
import { PACK_NAMES, puzzlesOf } from '../../../../src/games/snake/puzzles/packs/packs.ts';
import { playMoves } from '../../../../src/games/snake/puzzles/solver/move.ts';
import { solve } from '../../../../src/games/snake/puzzles/solver/solve.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { startsAsDrawn } from '../../../../tools/puzzles/evolve.ts';
import '../../../support/boards.ts';
import { nearestFoodWins, needlessItems } from '../../../../tools/puzzles/measure.ts';

describe.each(PACK_NAMES)('%s', (pack) => {
  const puzzles = puzzlesOf(pack);

  test.each(puzzles)('$id has its par proved, and needs each of its items', ({ setup, par }) => {
    expect(v.is(setupSchema, setup) && startsAsDrawn(setup)).toBe(true);
    expect(() => refuseOutsideLimits(setup)).not.toThrow();
    const { moves } = solve(setup);
    expect(moves).toHaveLength(par);
    expect(playMoves(setup, moves).game.end).toBe('won');
    expect(needlessItems(setup, par)).toEqual([]);
  });

  test('its first two are short, and past its third the nearest food is a trap', () => {
    expect(puzzles).toHaveLength(10);
    expect(puzzles.slice(0, 2).filter(({ par }) => par >= 10)).toEqual([]);
    expect(
      puzzles
        .slice(3)
        .filter(({ setup }) => nearestFoodWins(setup))
        .map(({ id }) => id),
    ).toEqual([]);
  });
});
