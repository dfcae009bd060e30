import type { replayWords as replayEnglish } from '../../games/snake/play/watching/words.ts';
import type { raceWords as raceEnglish } from '../../games/snake/replay/words.ts';
import { number } from '../../shell/i18n/format.ts';
import { withComma } from './grammar.ts';

export const replayWords: typeof replayEnglish = {
  final: 'Итог',
  position: 'Позиция',
  step: (step, steps) => `Шаг ${number(step)} из ${number(steps)}`,
};

export const raceWords: typeof raceEnglish = {
  ghost: 'Призрак',
  ahead: (gap) => `Впереди на ${gap}`,
  behind: (gap) => `Позади на ${gap}`,
  seconds: (seconds) => `${withComma(seconds)} с`,
  level: 'Вровень с призраком',
  past: 'Призрак позади',
  won: 'Вы обогнали призрака.',
  lost: 'Призрак победил.',
  drawn: 'Ничья с призраком.',
  title: 'Гонка',
};
