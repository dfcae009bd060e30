/** A stage's grade, from up to three marks each for time, damage taken and variety of blows. */
import type { Brawl } from './state.ts';

/** Saves hold these names. Records hold the grades, which are in order from the best. */
export const GRADED_BLOWS = [
  'attack',
  'bigAttack',
  'jumpAttack',
  'dash',
  'throw',
  'juggle',
  'skill',
  'super',
] as const;
export const GRADES = ['S', 'A', 'B', 'C'] as const;
export type GradedBlow = (typeof GRADED_BLOWS)[number];
export type Grade = (typeof GRADES)[number];

/** Since the stage began, through any defeats. */
export interface Tally {
  ticks: number;
  damage: number;
  /** The kinds that have landed. */
  readonly blows: GradedBlow[];
}

export const freshTally = (): Tally => ({ ticks: 0, damage: 0, blows: [] });

export const copyTally = (tally: Tally): Tally => ({ ...tally, blows: [...tally.blows] });

/** What earns the first, second and third mark: multiples of par, health lost by each hero, and kinds of blow. */
const STEPS = { time: [1.6, 1.25, 1], damage: [200, 120, 60], variety: [4, 6, 8] } as const;
const LEAST_MARKS: Readonly<Record<Grade, number>> = { S: 9, A: 7, B: 4, C: 0 };

export function countBlow({ blows }: Tally, kind: string): void {
  const graded = GRADED_BLOWS.find((each) => each === kind);
  if (graded && !blows.includes(graded)) blows.push(graded);
}

/** `next` is the figure that would have earned one more mark, and is absent at three. Time is in ticks. */
function measure(value: number, steps: readonly number[], isMet: (step: number) => boolean) {
  const marks = steps.filter(isMet).length;
  return { value, marks, next: steps[marks] };
}

/** Nothing for a stage that is not graded. */
export function gradeOf({ tally: { ticks, damage, blows }, setup, heroes }: Brawl) {
  const { parTicks } = setup.stage;
  if (!parTicks) return undefined;
  const measures = {
    time: measure(
      ticks,
      STEPS.time.map((step) => Math.round(step * parTicks)),
      (step) => ticks <= step,
    ),
    damage: measure(
      damage,
      STEPS.damage.map((step) => step * heroes.length),
      (step) => damage <= step,
    ),
    variety: measure(blows.length, STEPS.variety, (step) => blows.length >= step),
  };
  const marks = Object.values(measures).reduce((sum, each) => sum + each.marks, 0);
  return {
    grade: GRADES.find((grade) => marks >= LEAST_MARKS[grade])!,
    ...measures,
    unusedBlows: GRADED_BLOWS.filter((kind) => !blows.includes(kind)),
  };
}
