import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { DEFAULT_DUEL, roundSetup } from '../../src/games/snake/duel/rounds.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { pageState } from '../../src/games/snake/run/page-state.ts';
import { readChoice, setupOf } from '../../src/games/snake/setups/choice.ts';
import { SILENCE_MS, outsideBot } from '../../tools/sim/outside-bot.ts';
import { play } from '../../tools/sim/play.ts';
import { summaryOf } from '../../tools/sim/summary.ts';
import { placeOf } from '../support/boards.ts';

const EXAMPLE = 'cmd:node docs/examples/sim-bot.js';
const script = (code) => `cmd:node -e "${code}"`;

const start = (flags, ...more) =>
  spawn(process.execPath, ['tools/sim/main.ts', ...flags.split(' '), ...more], {
    env: { ...process.env, INIT_CWD: process.cwd() },
  });

/** A bot shares the error stream, so this returns only once every bot has gone too. */
async function sim(flags, ...more) {
  const child = start(flags, ...more);
  const [out, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { out, errors, code };
}

async function games(flags, ...more) {
  const { out, errors, code } = await sim(flags, ...more);
  expect({ errors, code }).toEqual({ errors: '', code: 0 });
  return out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('a trace replays by the rules, on the board of the same link', async () => {
  const lines = await games('--size 6x6 --length 1 --games 2 --seed 7 --trace');
  expect(lines.map(({ seed }) => seed)).toEqual([7, 8]);
  for (const line of lines) {
    const game = startGame(setupOf(readChoice('size=6x6&length=1'), line.seed));
    expect(line.start).toEqual(pageState(game, 'playing'));
    const eaten = [];
    for (const letter of line.moves) {
      const [{ cell }] = game.foods;
      if (step(game, ['urdl'.indexOf(letter)]).some(({ type }) => type === 'ate'))
        eaten.push(placeOf(game, cell));
    }
    expect(line).toMatchObject({ end: game.end, steps: game.steps, score: game.snakes[0].score });
    expect(line.foods.slice(0, eaten.length)).toEqual(eaten);
  }
});

test('--max-steps ends a game with no end', async () => {
  expect(await games('--pilot greedy --mods peaceful,wrap --games 1 --max-steps 3 --json')).toEqual([
    { seed: 1, end: null, steps: 3, score: expect.any(Number) },
  ]);
});

test('the summary gives wins, and mean steps with the standard error', () => {
  const result = (end, steps) => ({
    line: { end, steps, score: 1 },
    thoughtMs: [steps / 500],
    moves: [steps],
  });
  const summary = summaryOf([result('won', 10), result('self', 20)], ['on']);
  expect(summary).toContain('wins: 1 of 2 (50%)\nmean steps: 15 ± 5');
  expect(summary).toContain('time per move: 2.00 µs');
});

test('the guide’s example eats as a pilot, and wins rounds from either seat', async () => {
  const [solo] = await games('--size 8x8 --games 1 --max-steps 500 --json --pilot', EXAMPLE);
  expect(solo.score).toBeGreaterThan(10);
  const asFirst = await games('--size 8x8 --json --against easy --duel', EXAMPLE);
  expect(asFirst.map(({ winner }) => winner)).toContain(0);
  const asSecond = await games('--size 8x8 --json --duel easy --against', EXAMPLE);
  expect(asSecond.map(({ winner }) => winner)).toContain(1);
});

test('four seats play in a maze with a modifier, and the trace has every seat’s moves', async () => {
  const [line] = await games(
    '--seats hard,easy,medium,ivy --think 1 --maze bamboo --mods wrap --games 1 --max-steps 4 --trace',
  );
  expect(line.start).toMatchObject({ mods: ['wrap'], snakes: { length: 4 } });
  expect(line.start.walls.length).toBeGreaterThan(20);
  expect(line.otherMoves).toEqual([expect.stringMatching(/^[udlr]+$/), expect.stringMatching(/^[udlr]+$/)]);
});

test.each([
  ['--speed 3', '', "unknown option '--speed'"],
  ['--size', '4x4', '--size must be from 5x5'],
  ['--games 1 --games', '2', '--games is given twice'],
  ['--games', '0', 'a whole number, 1 or more'],
  ['--duel', 'expert', 'Choose from easy, medium, hard'],
  ['--against', 'easy', '--against needs --duel'],
  ['--duel easy --foods', '2', 'cannot be used with'],
  ['--duel easy --mods', 'walls', 'it needs food'],
  ['--seats', 'hard', 'from 2 to 4 bots'],
  ['--seed', '4294967295', 'past the last seed'],
  ['--pilot', 'cmd:./no-such-bot', 'could not start'],
  ['--pilot', script('process.exit(3)'), 'exited (code 3)'],
  ['--pilot', script("console.log('north'); setInterval(() => {}, 1000)"), 'wrote "north"'],
])('%s %s fails in one line', async (flags, value, message) => {
  const { out, errors, code } = await sim(flags, value);
  expect({ out, code }).toEqual({ out: '', code: 1 });
  expect(errors.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('a closed pipe ends it quietly', async () => {
  const child = start('--pilot greedy --games 100000000 --json');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test('an interrupt ends the outside bot too', async () => {
  const child = start('--pilot', script("console.error('up and running'); setInterval(() => {}, 1000)"));
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
});

test('a silent bot forfeits the round', async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const silent = outsideBot('node -e "process.stdin.resume()"');
  const result = play(roundSetup(DEFAULT_DUEL, 1), [silent, () => () => 0], 100);
  await vi.advanceTimersByTimeAsync(SILENCE_MS);
  expect((await result).line).toMatchObject({ end: null, steps: 0, winner: 1, forfeits: [0] });
});
