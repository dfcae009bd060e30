import type { Game } from '../rules/game.ts';
import type { Setup } from '../rules/setup.ts';

export const LONGEST_NAME = 40;

/** The one format of the Journey's levels and of those that players make. Its setup has a goal. */
export interface Level {
  /** From a link it is anyone's text, and is only ever shown as text. */
  readonly name: string;
  readonly setup: Setup;
  /** The most steps that earn three stars, and two. Any win earns one. */
  readonly starSteps: readonly [three: number, two: number];
}

export const starsForSteps = ({ starSteps }: Level, steps: number) =>
  1 + starSteps.filter((most) => steps <= most).length;

export const starsOf = (level: Level, { end, steps }: Game) =>
  end === 'won' ? starsForSteps(level, steps) : 0;

/** The most that a game can still earn. One that goes on needs another step at least. */
export const starsInReach = (level: Level, game: Game) =>
  game.end ? starsOf(level, game) : starsForSteps(level, game.steps + 1);
