import { expect, test } from 'vitest';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { playNoisily } from '../../../../tools/rivals/noisy-player.ts';
import '../../../support/boards.ts';

const MOST_TRIES = 8;

test.each(JOURNEY_LEVELS.filter(({ level }) => level.setup.rival))(
  'level $number is won by more than one route, by a player who knows the habit and makes slips',
  ({ level }) => {
    const routes = new Set();
    for (let seed = 0; seed < MOST_TRIES && routes.size < 2; seed++) {
      const { game, moves } = playNoisily(level.setup, seed);
      if (game.end === 'won') routes.add(moves);
    }
    expect(routes.size).toBe(2);
  },
);
