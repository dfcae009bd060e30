import { expect, test } from 'vitest';
import { makeMove, openingOf } from '../../../../src/games/snake/modifiers/demo.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';

test.each(MODIFIER_NAMES)('the demo of %s shows its rule, and does not end', async (name) => {
  await loadModifiers([name]);
  const { demo } = await import(`../../../../src/games/snake/modifiers/${name}/demo.ts`);
  const game = openingOf(name, demo);
  const unshown = [...demo.shows];
  for (const letter of demo.run.moves) {
    makeMove(game, letter);
    if (unshown[0]?.(game)) unshown.shift();
  }
  expect([demo.shows.length > 0, unshown.length, game.end]).toEqual([true, 0, null]);
});
