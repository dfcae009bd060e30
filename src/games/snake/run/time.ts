/** A run's time: the sum of its steps' times. */
import type { Game } from '../rules/game.ts';

export const timeOf = ({ timeMs }: Game) => Math.round(timeMs);

/** Only a win with a goal, or over a rival, has one. */
export const winningTime = (game: Game) =>
  (game.setup.goal > 0 || game.setup.rival) && game.end === 'won' ? timeOf(game) : undefined;

/** Only a meal changes the step time, so every step since then was as long as the next. */
export const lastMealTime = ({ timeMs, steps, lastMealStep, stepMs }: Game) =>
  Math.round(timeMs - (steps - lastMealStep) * stepMs);

/** As `5.28`. */
export const inSeconds = (ms: number) => (Math.floor(ms / 10) / 100).toFixed(2);

/** As `1:05.28`. */
export const onClock = (ms: number) =>
  `${Math.floor(ms / 60_000)}:${inSeconds(ms % 60_000).padStart(5, '0')}`;
