import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeLevelCode } from '../../src/games/snake/editor/storage/level-code.ts';
import { PACKED_PUZZLES } from '../../src/games/snake/puzzles/packs/packs.ts';
import { rowsOf, setupOfRows } from '../../src/games/snake/setups/picture.ts';
import fixtures from '../fixtures/v2/drawn-puzzles.json';

/** Each start takes a second or two, so a call asks for several puzzles. */
function solve(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['tools/solve.ts', ...words], {
    encoding: 'utf8',
  });
  const linesOf = (text) => text.split('\n').filter(Boolean);
  return { status, printed: linesOf(stdout), errors: linesOf(stderr) };
}

async function linkTo(picture, rules) {
  const setup = setupOfRows(rowsOf(picture.replaceAll('/', '\n')), rules);
  return `#/level/${await writeLevelCode({ name: 'x', setup, starSteps: [1, 1] })}`;
}

test('it solves a number, a date, and a link as it is pasted', () => {
  const pasted = `Solve “Steps”: <https://example.org/play/${fixtures[0].link}&utm_source=chat>.`;
  const { status, printed, errors } = solve('--json', '1', '2026-11-02', pasted);
  const [packed, daily, shared] = printed.map((line) => JSON.parse(line));
  expect([status, errors]).toEqual([0, []]);
  expect(packed).toMatchObject({ puzzle: 1, par: PACKED_PUZZLES[0].par });
  expect(daily).toMatchObject({ puzzle: '2026-11-02', par: daily.moves.length });
  expect(shared).toEqual({
    puzzle: 'Steps',
    par: 6,
    moves: expect.stringMatching(/^[udlr]{6}$/),
    states: expect.any(Number),
  });
}, 60_000);

test('a puzzle with no par gets one line that says why, and the command fails', async () => {
  const open = '. . . . . . . . . . ./'.repeat(4);
  const links = await Promise.all([
    linkTo('. . . # */. . . . #/o o > . ./. . . . ./. . . . .'),
    linkTo(`* . . . . * . . . . */${open}o o o o o o o o o o >/${open}* . . . . * . . . . *`),
    linkTo('o > . . */. . . . ./. . . . ./. . . . ./. . . . .', ['gravity']),
  ]);
  expect(solve(...links, fixtures[0].link.slice(0, -9))).toEqual({
    status: 1,
    printed: [],
    errors: ['no solution', 'too large to check', 'falling off the board', 'cut off'].map((cause) =>
      expect.stringContaining(cause),
    ),
  });
}, 90_000);
