/** The words in which a stage is written. */
import type { Foe, HazardPlan, Stats, Wave } from '../rules/setup.ts';
import { laneOf } from '../rules/spawn.ts';

/** In a wave, those listed after this come from the left. The others come from the right. */
export const BEHIND = 'behind';
export type Lineup = readonly (Stats | HazardPlan | typeof BEHIND)[];

const SECOND_TICKS = 60;

/** One of these hazards, in turn, every so many seconds. */
export const every = (seconds: number, ...kinds: HazardPlan['kinds']): HazardPlan => ({
  kinds,
  everyTicks: Math.round(seconds * SECOND_TICKS),
});

const isStats = (each: Lineup[number]) => each !== BEHIND && 'kind' in each;
const isPlan = (each: Lineup[number]) => each !== BEHIND && 'kinds' in each;

/** Against two heroes, half as many soldiers again come from the other side. */
export function waveOf(lineup: Lineup, locks: boolean, triggerX?: number): Wave {
  const ahead = lineup
    .slice(0, lineup.includes(BEHIND) ? lineup.indexOf(BEHIND) : undefined)
    .filter(isStats).length;
  const foes = lineup
    .filter(isStats)
    .map((stats, index): Foe => ({ stats, x: index < ahead ? 'right' : 'left', y: laneOf(index) }));
  const reserves = foes
    .filter(({ stats }, index) => stats.rank === 'plain' && index % 2 === 0)
    .map(({ stats, x }, index): Foe => ({
      stats,
      x: x === 'left' ? 'right' : 'left',
      y: laneOf(foes.length + index),
    }));
  return { triggerX, locks, foes, reserves, hazards: lineup.find(isPlan) };
}

/** What is met on the road, which leaves the camera free. */
export const road = (x: number, ...lineup: Lineup): Wave => waveOf(lineup, false, x);

/** A camera lock, in which each wave follows the last at once. */
export const ambush = (x: number, ...lineups: readonly Lineup[]): Wave[] =>
  lineups.map((lineup, index) => waveOf(lineup, true, index === 0 ? x : undefined));
