import type { MakeBot } from '../bot.ts';
import { Effort } from './effort.ts';
import { Improviser } from './open/improviser.ts';
import { Scout } from './open/scout.ts';
import { Rehearsal } from './rehearsal.ts';
import { Tourist } from './tour/tourist.ts';

const WORK_PER_MOVE = 40_000;
/** On a larger board, a tour takes too long to find. */
const MOST_TOUR_CELLS = 1024;

/** For a snake that is off the streets: it keeps to a tour where it can, and improvises where it cannot. */
export const offRoad: MakeBot = (sight, seat) => {
  const effort = new Effort();
  const rehearsal = new Rehearsal(sight, seat, effort);
  const scout = new Scout(rehearsal, seat, effort);
  const improviser = new Improviser(sight, seat, rehearsal, effort, scout);
  const isAlone = sight.snakes.every(({ player }) => player === seat);
  const suitsTour = isAlone && sight.keepsTourClear && sight.bodies.length <= MOST_TOUR_CELLS;
  const tourist = suitsTour ? new Tourist(sight, seat, rehearsal, effort, scout) : undefined;
  return {
    choose() {
      effort.left = WORK_PER_MOVE;
      return tourist?.choose() ?? improviser.choose();
    },
    route: () => tourist?.route() ?? improviser.route(),
  };
};
