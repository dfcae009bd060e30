import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRoundCode, writeRoundCode } from '../../../../src/games/snake/duel/replay/round-code.ts';
import { roundWinner } from '../../../../src/games/snake/duel/rounds.ts';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { headCell } from '../../../../src/games/snake/rules/snake.ts';
import { playThrough } from '../../../../src/games/snake/run/timeline.ts';
import { writeCode } from '../../../../src/shell/links/code.ts';
import { complete } from '../../../support/device.ts';

const ROUNDS = JSON.parse(readFileSync(new URL('../../../fixtures/v2/rounds.json', import.meta.url), 'utf8'));

test.each(ROUNDS)(
  'the link for $name replays to the same end, and is written back alike',
  async ({ link, expected }) => {
    const round = await readRoundCode(link.replace('#/round/', ''));
    await loadModifiers(round.record.setup.mods);
    const game = complete(playThrough(round.record));
    const [{ seats }, heads] = [round.duel, game.snakes.map(headCell)];
    expect({ seats, steps: game.steps, end: game.end, winner: roundWinner(game), heads }).toEqual(expected);
    expect(await readRoundCode(await writeRoundCode(round))).toEqual(round);
  },
);

const TWO = ['human', 'easy'];

test.each([
  ['a run', ['r', 'seed=1', TWO, false, 5], '', /altered|damaged|changed/],
  ['no seed', ['d', 'size=9x9', TWO, false, 5], '', /altered|damaged|changed/],
  ['a name too many', ['d', 'seed=1', [...TWO, 'easy'], false, 5], '', /altered|damaged|changed/],
  ['a turn after the end', ['d', 'seed=1', TWO, false, 5], 'z', /altered|damaged|changed/],
  ['an unknown rival', ['d', 'seed=1', ['human', 'phoenix'], false, 5], '', /newer/],
  ['an unknown modifier', ['d', 'seed=1&mods=fog', TWO, false, 5], '', /newer/],
])('a code with %s is refused', async (_, head, turns, cause) => {
  const code = await writeCode(new TextEncoder().encode(`${JSON.stringify(head)}\n${turns}`));
  await expect(readRoundCode(code)).rejects.toThrow(cause);
});
