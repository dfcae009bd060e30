import { puzzleNamed } from '../../src/games/snake/puzzles/named.ts';
import { solve } from '../../src/games/snake/puzzles/solver/solve.ts';
import { loadModifiers } from '../../src/games/snake/rules/modifiers.ts';

const WAYS = { u: 'up', r: 'right', d: 'down', l: 'left' };

/** The presses of a shortest solution, for a puzzle's number or date. */
export async function solutionOf(name) {
  const { setup } = await puzzleNamed(String(name));
  await loadModifiers(setup.mods);
  return [...solve(setup).moves].map((letter) => WAYS[letter]);
}

/** Lets the picture catch up with a win, and waits for its card and its seal. */
export async function awaitSeal(player) {
  await player.wait(1500);
  await player.page.locator('.card.solved').waitFor();
  await player.stored();
}
