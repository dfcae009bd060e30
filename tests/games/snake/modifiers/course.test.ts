import * as v from 'valibot';
import { expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { levelOf } from '../../../../src/games/snake/journey/chapters/design.ts';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { explain } from '../../../../src/games/snake/modifiers/looks.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { readRunCode, writeRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { solved } from '../../../support/journey.ts';

await loadModifiers(ALL_MODIFIER_NAMES);

const course = (firstRow) =>
  levelOf({ id: 'firstBite', picture: firstRow + '\n. . . . . .'.repeat(4), setup: { stepMs: 200 } });

test.each([
  ['the last food, with no gate', 'o > * * . .', 'rr', 'won'],
  ['the last food, with a gate', 'o > * * . E', 'rr', null],
  ['the open gate', 'o > * * . E', 'rrrr', 'won'],
  ['the shut gate', 'o > * E . *', 'rr', 'wall'],
])('at %s', (_name, row, moves, end) => {
  expect(solved({ level: course(row) }, moves).game.end).toBe(end);
});

test.each([
  ['a modifier that puzzles lack', { mods: ['course', 'hedge'] }, true],
  ['no goal', { goal: 0 }, false],
  ['no items', { placed: undefined }, false],
  ['gravity', { mods: ['course', 'gravity'] }, false],
  ['a modifier that serves food afresh', { mods: ['course', 'peaceful'] }, false],
  ['the rules of a puzzle too', { mods: ['placed', 'course'] }, false],
  ['an item of no modifier', { placed: [{ kind: 'bridge', cell: 8 }] }, false],
])('a stored course with %s', (_name, change, isValid) => {
  expect(v.is(setupSchema, { ...course('o > * * . E').setup, ...change })).toBe(isValid);
});

test('a win of each of the Journey’s courses survives a link', async () => {
  for (const entry of JOURNEY_LEVELS.filter(({ level }) => level.setup.placed)) {
    const run = solved(entry);
    expect((await readRunCode(await writeRunCode(run))).record).toEqual(run.record);
  }
});

test('its hints promise nothing that placed items do not do', () => {
  expect(explain(['crates']).join()).toContain('afresh');
  expect(explain(['course', 'crates']).join()).not.toContain('afresh');
});

test('the autopilot makes for the gate once it is open', () => {
  const game = startGame(JOURNEY_LEVELS[0].level.setup);
  const bot = autopilot(sightOf(game), 0);
  while (!game.end && game.steps < 60) step(game, [bot.choose()]);
  expect(game.end).toBe('won');
});
