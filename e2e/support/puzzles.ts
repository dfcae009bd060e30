import { readFileSync } from 'node:fs';
import { puzzleNamed } from '../../src/games/snake/puzzles/named.ts';
import { sealKeyOf } from '../../src/games/snake/puzzles/packs/pack-puzzle.ts';
import { PACKED_PUZZLES } from '../../src/games/snake/puzzles/packs/packs.ts';
import { solve } from '../../src/games/snake/puzzles/solver/solve.ts';
import { loadModifiers } from '../../src/games/snake/rules/modifiers.ts';

const WAYS = { u: 'up', r: 'right', d: 'down', l: 'left' };

/** The presses of a shortest solution, for a puzzle's number or date. */
export async function solutionOf(name) {
  const { setup } = await puzzleNamed(String(name));
  await loadModifiers(setup.mods);
  return [...solve(setup).moves].map((letter) => WAYS[letter]);
}

/** Stores a copy of one seal for each of the eighty whose number is wanted. */
export async function giveSeals(player, isWanted) {
  const { database } = JSON.parse(readFileSync('tests/fixtures/v2/puzzles-profile.json', 'utf8'));
  const [[table], seal] = database.find(([[name]]) => name === 'puzzleSeal');
  const keys = PACKED_PUZZLES.filter(({ number }) => isWanted(number)).map((each) => [
    table,
    sealKeyOf(each),
  ]);
  await player.visit('#/puzzles');
  await player.page.locator('.puzzle-list').waitFor();
  await player.store(keys.map((key) => [key, seal]));
}

/** Lets the picture catch up with a win, and waits for its card and its seal. */
export async function awaitSeal(player) {
  await player.wait(1500);
  await player.page.locator('.card.solved').waitFor();
  await player.stored();
}
