import { count, number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

export const levelWords = translated('levelWords', {
  goal: (foods: number) => `Eat ${count(foods, { one: 'food', other: 'foods' })}`,
  progress: (eaten: number, goal: number) => `${number(eaten)} of ${number(goal)}`,
  stars: (stars: number) => `${stars} of 3 stars`,
  took: (steps: number, threeStarSteps: number) =>
    `${count(steps, { one: 'step', other: 'steps' })} · three stars in ${number(threeStarSteps)}`,
});
