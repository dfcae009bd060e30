import { readFileSync } from 'node:fs';
import { recordStep } from '../../src/games/snake/rules/record.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { newRunState } from '../../src/games/snake/run/run.ts';

export const SOLUTIONS = JSON.parse(
  readFileSync(new URL('../games/snake/journey/solutions.json', import.meta.url), 'utf8'),
);

/** Plays a letter for each step: up, right, down or left. */
export function solved({ id, level }, letters = SOLUTIONS[id]) {
  const state = newRunState(level.setup);
  for (const letter of letters) {
    const turns = ['urdl'.indexOf(letter)];
    recordStep(state.record, turns);
    step(state.game, turns);
  }
  return state;
}
