import { count, written } from '../../shell/i18n/format.ts';

/** A noun as it follows 1, 2 and 5, kept on its number's line. A fraction takes the same form as 2. */
export const counted = (one: string, few: string, many: string) => (amount: number) =>
  count(amount, { one, few, many, other: few }).replace(' ', '\u00a0');

// These are masculine things, so each serves as a subject and as an object.
export const nDays = counted('день', 'дня', 'дней');
export const nFoods = counted('фрукт', 'фрукта', 'фруктов');
export const nItems = counted('предмет', 'предмета', 'предметов');
export const nMoves = counted('ход', 'хода', 'ходов');
export const nSteps = counted('шаг', 'шага', 'шагов');

export const nPoints = counted('очко', 'очка', 'очков');

export const withComma = (decimal: string) => decimal.replace('.', ',');

/** The verb agrees with whoever crashed: the player, or a twin, which is masculine. */
export const ranInto = (thing: string) => (who?: string) =>
  who ? `${who} врезался в ${thing}.` : `Вы врезались в ${thing}.`;

/** `Intl` ends a year with «г.», which would double a sentence's full stop. */
export const dated = (options: Intl.DateTimeFormatOptions) => (date: string) =>
  written(options)(date).replace(/\sг\.$/, '');

export const fullDate = dated({ day: 'numeric', month: 'long', year: 'numeric' });
