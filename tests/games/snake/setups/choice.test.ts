import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { linkOf, readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { readAddress } from '../../../../src/shell/links/address.ts';
import { tidyLink } from '../../../../src/shell/links/tidy-link.ts';
import { Refusal } from '../../../../src/shell/refusal.ts';
import '../../../support/app.ts';
import { headOf } from '../../../support/boards.ts';

const choiceAt = (hash) => readChoice(readAddress(tidyLink(hash)).rest);
const setupAt = (query) => setupOf(readChoice(query), 7);

test.each([
  ['classic', 16, 18, 160, 3, [3, 9], 1],
  ['beads', 20, 15, 300, 6, [10, 8], 1],
  ['nibbles', 30, 30, 140, 3, [5, 5], 1],
  ['console', 64, 48, 100, 3, [2, 0], 10],
  ['grid', 25, 25, 100, 2, [1, 24], 1],
])('the %s preset', (preset, width, height, stepMs, length, head, points) => {
  const setup = setupAt(`preset=${preset}`);
  expect(setup).toMatchObject({ width, height, stepMs, points, starts: [{ length }] });
  expect(headOf(startGame(setup))).toEqual(head);
});

test('another size uses the standard start, and caps the preset’s length', () => {
  expect(headOf(startGame(setupAt('preset=beads&size=5x7')))).toEqual([3, 3]);
});

test('modifiers run in one order, whatever the link’s', () => {
  expect(setupAt('mods=flip,wrap,flip').mods).toEqual(['wrap', 'flip']);
});

test('seed 0 is a seed, and a link with none takes the one given', () => {
  expect([setupAt('seed=0').seed, setupAt('').seed]).toEqual([0, 7]);
});

test.each([
  '#/snake?size=10x12&mods=wrap,flip.',
  '#/snake?size=10x12&mods=wrap,flip).',
  '#/snake?size=10x12&mods=wrap%2Cflip&utm_source=chat',
  '#/snake?size=10x12&mods=wrap,flip?fbclid=abc',
  '#/Snake/?size=10X12&amp;mods=Wrap,%20Flip',
  '#/snake?size=10%C3%9712&mods=wrap,flip%E3%80%82',
])('%s opens as the clean link does', (hash) => {
  expect(linkOf(choiceAt(hash))).toBe('#/snake?preset=classic&size=10x12&mods=wrap,flip');
});

test.each([
  ['size=4x9', /size must be from 5x5 to 256x256/],
  ['size=257x9', /size must be/],
  ['step=19', /step must be a whole number from 20 to 1,000/],
  ['length=15', /length must be a whole number from 1 to 14/],
  ['foods=11', /foods must be a whole number from 1 to 10/],
  ['seed=4294967296', /seed must be/],
  ['seed=1.5', /seed must be/],
  ['preset=constructor', /preset cannot be “constructor”/],
  ['mods=wrap,warp', /mods cannot be “warp”/],
  ['seed=1&seed=2', /two different values for seed/],
])('%s is refused with its cause', (query, cause) => {
  expect(() => readChoice(query)).toThrow(cause);
});

test('any text is either a game or a refusal', async () => {
  const option = fc.tuple(fc.constantFrom('size', 'step', 'length', 'mods', 'preset'), fc.string());
  const outcomeOf = (options) => {
    try {
      return startGame(setupAt(options.map((each) => each.join('=')).join('&'))).end === null;
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  await fc.assert(
    fc.property(fc.array(option, { maxLength: 3 }), (options) => {
      expect(outcomeOf(options)).toBe(true);
    }),
    { seed: 1 },
  );
});
