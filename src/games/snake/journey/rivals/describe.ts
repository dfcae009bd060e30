/** A rival level's goal and progress, in words. Each gives nothing for a level that has no rival. */
import { type RivalSetup, rivalIn } from '../../modifiers/rival/habits/rival.ts';
import type { Game } from '../../rules/game.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Tally, rivalWords } from './words.ts';

const neededIn = ({ goal }: Setup, { feats, appetite }: RivalSetup): Tally => [feats || goal, appetite];

export const rivalGoal = (setup: Setup) =>
  setup.rival && rivalWords[setup.rival.name].goal(neededIn(setup, setup.rival)[0]);

export function rivalStatus(game: Game): string | undefined {
  const { rival } = game.setup;
  if (!rival) return undefined;
  const { feats, eaten } = rivalIn(game);
  return rivalWords[rival.name].status(
    [rival.feats ? feats : game.eaten, eaten],
    neededIn(game.setup, rival),
  );
}
