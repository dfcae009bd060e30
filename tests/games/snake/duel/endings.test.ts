import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundStatus } from '../../../../src/games/snake/duel/round-status.ts';
import {
  DEFAULT_DUEL,
  matchWinner,
  roundSetup,
  roundWinner,
} from '../../../../src/games/snake/duel/rounds.ts';
import { Series } from '../../../../src/games/snake/duel/series.ts';
import { packTurn } from '../../../../src/games/snake/rules/record.ts';
import { play as playOut } from '../../../../tools/sim/play.ts';
import { duellist } from '../../../../tools/sim/players.ts';
import { gameFrom, play } from '../../../support/boards.ts';

const FEAST = { ...DEFAULT_DUEL, rules: 'feast' };
const fresh = { seed: 1, round: 0, wins: [0, 0], steps: 0, turns: [] };
const endOf = async (duel, seed) =>
  (
    await playOut(
      roundSetup(duel, seed),
      duel.seats.map((level) => duellist(level, () => () => false)),
      20_000,
    )
  ).line.end;

test('time is called on two bots that circle each other', async () => {
  expect(await endOf({ ...FEAST, seats: ['medium', 'medium'] }, 1)).toBe('time');
});

test('every round ends', async () => {
  const side = fc.integer({ min: 5, max: 12 });
  const anyDuel = fc.record({
    rules: fc.constantFrom('feast', 'blockade'),
    seats: fc.array(fc.constantFrom('easy', 'medium', 'medium'), { minLength: 2, maxLength: 4 }),
    size: fc.record({ width: side, height: side }),
    stepMs: fc.constant(120),
  });
  await fc.assert(
    fc.asyncProperty(anyDuel, fc.nat(), async (duel, seed) => {
      expect(await endOf(duel, seed)).not.toBeNull();
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('after a countdown, the round goes to the best fed, or to nobody', () => {
  const game = gameFrom('> H * . . . . .\n> H . . . . . .', { goal: 15, patience: 3 });
  expect(roundStatus(play(game, '-/- -/-'))).toBe('Foods 1–0');
  expect(roundStatus(play(game, '-/-'))).toBe('Foods 1–0 · ends in 1 s');
  expect([play(game, '-/-').end, roundWinner(game)]).toEqual(['time', 0]);
  expect(roundWinner(play(gameFrom('> H . .\n> H . .', { goal: 15, patience: 1 }), '-/-'))).toBeNull();
});

test('a round that was kept after a longer fast comes back whole, and is then scored', () => {
  const steps = 400;
  const turns = Array.from({ length: steps }, (_, at) => [
    packTurn(at, 0, (at + 1) % 4),
    packTurn(at, 1, (at + 3) % 4),
  ]).flat();
  const series = new Series(FEAST, { ...fresh, steps, turns }, () => {});
  expect(series.run.value.game).toMatchObject({ steps, end: null });
  for (let frames = 0; frames < 500 && series.round === 0; frames++) series.advance(20);
  expect(series.round).toBe(1);
});

test('a match of nothing but drawn rounds ends in a draw', () => {
  const series = new Series({ ...DEFAULT_DUEL, size: { width: 5, height: 5 } }, fresh, () => {});
  for (let frames = 0; frames < 5000 && series.phase.value !== 'over'; frames++) series.advance(100);
  expect([series.part.value, series.round, matchWinner(series.wins.value)]).toEqual(['finished', 19, null]);
});
