import { expect, test } from 'vitest';
import { DEFAULT_DUEL, roundSetup, roundWinner } from '../../../../src/games/snake/duel/rounds.ts';
import { nameOfSeat, seatOf } from '../../../../src/games/snake/duel/seating.ts';
import { Series } from '../../../../src/games/snake/duel/series.ts';
import { LEFT, RIGHT } from '../../../../src/games/snake/rules/grid.ts';
import { cellsOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { gameFrom, play } from '../../../support/boards.ts';

const fresh = { seed: 1, round: 0, wins: [0, 0], steps: 0, turns: [] };

function passUntil(series, isDone) {
  for (let frames = 0; frames < 10_000 && !isDone(); frames++) series.advance(20);
}

test('a turn made during the count waits for it, and there is no grace', () => {
  const series = new Series({ ...DEFAULT_DUEL, size: { width: 5, height: 9 } }, fresh, () => {});
  const run = series.run.value;
  series.advance(2000);
  series.steer(LEFT, 0);
  expect(run.phase.value).toBe('paused');
  passUntil(series, () => run.game.steps === 1);
  series.advance(DEFAULT_DUEL.stepMs);
  expect([run.game.end, series.wins.value]).toEqual(['wall', [0, 1]]);
});

test('a turn made while paused is dropped', () => {
  const series = new Series(DEFAULT_DUEL, fresh, () => {});
  series.pause();
  expect([series.steer(LEFT, 0), series.run.value.queues]).toEqual([false, [[], []]]);
});

test('a round in which both die scores nothing, and another follows', () => {
  const series = new Series(DEFAULT_DUEL, fresh, () => {});
  passUntil(series, () => series.round === 1);
  expect([series.wins.value, series.run.value.game.steps]).toEqual([[0, 0], 0]);
});

test('a standing brings a round back as it was', () => {
  const series = new Series(DEFAULT_DUEL, fresh, () => {});
  series.run.value.steer(RIGHT, 0);
  passUntil(series, () => series.run.value.game.steps === 4);
  expect(new Series(DEFAULT_DUEL, structuredClone(series.standing), () => {}).run.value.game).toEqual(
    series.run.value.game,
  );
});

test('in Feast, the first to the goal takes the round', () => {
  expect(roundWinner(play(gameFrom('> H . .\n> H * .', { goal: 1 }), '-/-'))).toBe(1);
});

test.each(['blockade', 'feast'])('four %s starts never overlap, even on the smallest board', (rules) => {
  for (let seed = 0; seed < 30; seed++) {
    const duel = {
      ...DEFAULT_DUEL,
      rules,
      seats: Array(4).fill('easy'),
      size: { width: 5 + (seed % 3), height: 5 + (seed % 5) },
    };
    const cells = startGame(roundSetup({ ...duel, variesStarts: seed % 2 === 1 }, seed)).snakes.flatMap(
      cellsOf,
    );
    expect(new Set(cells).size).toBe(cells.length);
  }
});

test('a press belongs to the human whose keys, gamepad, half or corner it comes from', () => {
  expect(seatOf({ unit: 1 }, [2], true)).toBe(2);
  expect(seatOf({ unit: 1 }, [1, 3], true)).toBe(3);
  expect(seatOf({ from: [0.9, 0.9] }, [0, 1], true)).toBe(0);
  expect(seatOf({ from: [0.9, 0.9] }, [0, 1], false)).toBe(1);
  expect(seatOf({ from: [0.9, 0.9] }, [0, 1, 2], true)).toBe(2);
});

test.each([true, false])(
  'whoever else plays, a human swipes where their snake starts (portrait: %s)',
  (isPortrait) => {
    const { width, height } = DEFAULT_DUEL.size;
    const { starts } = roundSetup({ ...DEFAULT_DUEL, seats: Array(4).fill('easy') }, 1);
    const places = starts.map(({ head }) => [((head % width) + 0.5) / width, head / width / height]);
    for (let mask = 1; mask < 16; mask++) {
      const humans = [0, 1, 2, 3].filter((seat) => mask & (1 << seat));
      const owners = places.map((from) => seatOf({ from }, humans, isPortrait));
      expect(humans.map((seat) => owners[seat])).toEqual(humans);
      expect(owners).not.toContain(undefined);
    }
  },
);

test('no two seats share a name', () => {
  const namesOf = (...seats) => seats.map((_, seat) => nameOfSeat(seats, seat));
  expect(namesOf('hard', 'human', 'easy', 'hard')).toEqual(['Hard bot 1', 'You', 'Easy bot', 'Hard bot 2']);
  expect(namesOf('human', 'easy', 'human')).toEqual(['Player 1', 'Easy bot', 'Player 2']);
});
