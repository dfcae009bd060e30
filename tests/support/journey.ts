import { readFileSync } from 'node:fs';
import { recordStep } from '../../src/games/snake/rules/record.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { freshTake } from '../../src/games/snake/run/run.ts';

const SOLUTIONS = JSON.parse(
  readFileSync(new URL('../games/snake/journey/solutions.json', import.meta.url), 'utf8'),
);

/** Plays a letter for each step: up, right, down or left. */
export function solved({ id, level }, letters = SOLUTIONS[id]) {
  const take = freshTake(level.setup);
  for (const letter of letters) {
    const turns = ['urdl'.indexOf(letter)];
    recordStep(take.record, turns);
    step(take.game, turns);
  }
  return take;
}

/** A slower win of the first level, which circles on the spot before it sets off. */
export const dawdled = (stop, laps) => solved(stop, 'rdlu'.repeat(laps) + SOLUTIONS[stop.id]);
