import { count, number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

export const levelWords = translated('levelWords', {
  goal: (foods: number) => `Eat ${count(foods, { one: 'food', other: 'foods' })}`,
  progress: (eaten: number, goal: number) => `${number(eaten)} of ${number(goal)}`,
  stars: (stars: number) => `${stars} of 3 stars`,
  shareWin: (name: string, steps: number, stars: number) =>
    `I won “${name}”, a Papercoil level, in ${count(steps, { one: 'step', other: 'steps' })}, for ${stars} of 3 stars. Can you beat that?`,
  shareTry: (name: string) => `Can you win “${name}”, a Papercoil level?`,
  took: (steps: number) => count(steps, { one: 'step', other: 'steps' }),
  steps: 'Steps',
  targets: (three: number, two: number) =>
    `Three stars in ${count(three, { one: 'step', other: 'steps' })}, two in ${number(two)}`,
  inReach: (stars: number) => `${count(stars, { one: 'star', other: 'stars' })} in reach`,
  toTheGate: 'To the gate!',
});
