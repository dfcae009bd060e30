import type { replayWords as replayEnglish } from '../../games/snake/play/watching/words.ts';
import type { raceWords as raceEnglish } from '../../games/snake/replay/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const replayWords: typeof replayEnglish = {
  final: 'Final',
  position: 'Posición',
  step: (step, steps) => `Paso ${number(step)} de ${number(steps)}`,
};

export const raceWords: typeof raceEnglish = {
  ghost: 'Fantasma',
  ahead: (gap) => `${gap} de ventaja`,
  behind: (gap) => `${gap} de retraso`,
  seconds: (seconds) => `${seconds} s`,
  level: 'A la par del fantasma',
  past: 'Fantasma superado',
  won: 'Venciste al fantasma.',
  lost: 'Gana el fantasma.',
  drawn: 'Empate con el fantasma.',
  title: 'Carrera',
};
