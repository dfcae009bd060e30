import { expect, test } from 'vitest';
import { fullDate, nSteps, ranInto } from '../src/locales/ru/grammar.ts';
import * as russian from '../src/locales/ru/index.ts';
import { quoted } from '../src/shell/i18n/format.ts';
import { translate } from '../src/shell/i18n/translate.ts';

translate(russian);

test('a noun agrees with its number', () => {
  expect([0, 1, 2, 5, 11, 12, 21, 22, 111, 1001].map(nSteps).join().replace(/\s/g, ' ')).toBe(
    '0 шагов,1 шаг,2 шага,5 шагов,11 шагов,12 шагов,21 шаг,22 шага,111 шагов,1 001 шаг',
  );
});

test('a verb agrees with whoever crashed', () => {
  expect([undefined, 'Ваш двойник'].map(ranInto('стену'))).toEqual([
    'Вы врезались в стену.',
    'Ваш двойник врезался в стену.',
  ]);
});

test('a date can end a sentence', () => expect(fullDate('2027-01-04')).toBe('4 января 2027'));

test('text is quoted in the language’s own marks', () => expect(quoted('wrap')).toBe('«wrap»'));
