import type { replayWords as replayEnglish } from '../../games/snake/play/watching/words.ts';
import type { raceWords as raceEnglish } from '../../games/snake/replay/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const replayWords: typeof replayEnglish = {
  final: 'Final',
  position: 'Posição',
  step: (step, steps) => `Passo ${number(step)} de ${number(steps)}`,
};

export const raceWords: typeof raceEnglish = {
  ghost: 'Fantasma',
  ahead: (gap) => `${gap} à frente`,
  behind: (gap) => `${gap} atrás`,
  seconds: (seconds) => `${seconds.replace('.', ',')} s`,
  level: 'Lado a lado com o fantasma',
  past: 'O fantasma ficou para trás',
  won: 'Você venceu o fantasma.',
  lost: 'O fantasma venceu.',
  drawn: 'Empate com o fantasma.',
  title: 'Corrida',
};
