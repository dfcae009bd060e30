import { expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { FlashGuard } from '../../../../src/games/snake/view/flash-guard.ts';
import '../../../support/boards.ts';

const PHONE_PX = 378;
const DARK_FLASH_WIDTH_CELLS = 2;

/** The share of steps that are not drawn when the autopilot plays on a phone. */
function heldBack(query) {
  const game = startGame(setupOf(readChoice(query), 1));
  const { width, mods } = game.setup;
  const areaPx = (PHONE_PX / width) ** 2 * (mods.includes('dark') ? DARK_FLASH_WIDTH_CELLS : 1);
  const [guard, bot] = [
    new FlashGuard(game.bodies.length, areaPx, mods.includes('veil')),
    autopilot(sightOf(game), 0),
  ];
  let held = 0;
  while (!game.end && game.steps < 300) {
    step(game, [bot.choose()]);
    guard.step(game);
    if (!guard.allows(game.stepMs)) held++;
  }
  return held / game.steps;
}

test.each([
  'size=6x6&foods=10&mods=flying,mirror,peaceful',
  'size=7x7&foods=5&mods=flip,statue,peaceful',
  'size=10x12&foods=5&mods=dark,portal,flying,peaceful',
])('items that come and go turn %s into a time-lapse', (query) => {
  expect(heldBack(`${query}&step=50`)).toBeGreaterThan(0.2);
});

test.each([
  'step=50',
  'step=50&mods=dark',
  'size=10x12&step=50&foods=10',
  'size=10x12&foods=10&mods=flying,mirror',
  'size=10x12&foods=5&mods=dark,flying',
  'size=10x12&foods=5&step=110&mods=flip,statue',
  'foods=5&step=90&mods=dark,flying,statue',
  'size=7x7&mods=dark',
])('%s is drawn in full', (query) => {
  expect(heldBack(query)).toBe(0);
});

test('quick meals that fade a whole body in and out turn it into a time-lapse', () => {
  expect(heldBack('step=50&mods=burst')).toBe(0);
  expect(heldBack('step=50&mods=burst,veil')).toBeGreaterThan(0);
});
