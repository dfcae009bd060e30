import type { Game } from '../rules/game.ts';
import { roundWinner, stepsLeft } from './rounds.ts';
import { duelWords } from './words.ts';

/** The countdown shows for this last share of the time allowed without a meal. */
const WARNING_SHARE = 1 / 3;

export function roundOutcome(game: Game, nameOf: (seat: number) => string): string {
  const winner = roundWinner(game);
  return winner === null ? duelWords.drawn : duelWords.takesRound(nameOf(winner));
}

/** How far a round has come. Trails all grow alike, so one count does for them. */
export const stepsOrFoods = ({ setup, snakes, steps }: Game) =>
  duelWords.tally(setup.trails ? [steps] : snakes.map(({ eaten }) => eaten));

/** The foods eaten, and a countdown if the round is about to end for want of another. */
export function roundStatus(game: Game): string {
  const { patience } = game.setup;
  if (patience === undefined) return '';
  const foods = duelWords.foods(duelWords.tally(game.snakes.map(({ eaten }) => eaten)));
  const left = stepsLeft(game);
  if (game.end || left > patience * WARNING_SHARE) return foods;
  return duelWords.endsIn(foods, Math.max(1, Math.ceil((left * game.stepMs) / 1000)));
}
