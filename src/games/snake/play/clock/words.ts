import { number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

/** A split, as a screen reader says it. */
export const clockWords = translated('clockWords', {
  ahead: (foods: number, seconds: string) => `${number(foods)} foods: ${seconds} seconds ahead`,
  behind: (foods: number, seconds: string) => `${number(foods)} foods: ${seconds} seconds behind`,
  level: (foods: number) => `${number(foods)} foods: level`,
  reached: (foods: number, time: string) => `${number(foods)} foods: ${time}`,
});
