import type { clockWords as clockEnglish } from '../../games/snake/play/clock/words.ts';
import type { levelWords as levelEnglish } from '../../games/snake/play/levels/words.ts';
import type {
  cardWords as cardEnglish,
  controlWords as controlEnglish,
} from '../../games/snake/play/words.ts';
import type { runWords as runEnglish } from '../../games/snake/storage/words.ts';
import { count, number } from '../../shell/i18n/format.ts';

const steps = (amount: number) => count(amount, { one: 'passo', other: 'passos' });
const foods = (amount: number) => count(amount, { one: 'fruta', other: 'frutas' });

export const cardWords: typeof cardEnglish = {
  pausedHint: 'Mova-se para continuar',
  won: 'Você venceu!',
  lastScore: (score) => `Última partida: ${number(score)}`,
  assisted: 'Um bot jogou, então não vale recorde.',
  rewound: 'Partida rebobinada é treino e não vale recorde.',
  autopilot: 'Autopiloto',
  demo: 'Demo',
  takeOver: 'Assumir',
  watch: 'Replay',
  rewind: 'Rebobinar',
  restart: 'Reiniciar',
  tryNext: 'Experimente',
  modifiers: 'Variações',
  crashes: {
    edge: (who = 'Você') => `${who} bateu na borda.`,
    wall: (who = 'Você') => `${who} bateu em um muro.`,
    self: (who = 'Você') => `${who} mordeu o próprio rabo.`,
    rival: (who = 'Você') => `${who} bateu em outra cobra.`,
  },
  ends: { goal: 'Você atingiu a meta.', won: 'Você encheu o tabuleiro.' },
};

export const runWords: typeof runEnglish = {
  shareText: (played, score, isMine) => {
    const points = count(score, { one: 'ponto', other: 'pontos' });
    return isMine
      ? `Fiz ${points} no Papercoil (${played}). Assista e desafie meu fantasma.`
      : `Uma partida de ${points} no Papercoil (${played}). Assista e desafie o fantasma.`;
  },
  shareWin: (played, time, isMine) =>
    isMine
      ? `Venci em ${time} no Papercoil (${played}). Assista e desafie meu fantasma.`
      : `Uma vitória em ${time} no Papercoil (${played}). Assista e desafie o fantasma.`,
  time: 'Tempo',
  timeOf: (time) => `Tempo: ${time}`,
  wonIn: (time) => `Vitória em ${time}`,
  marks: { assisted: 'Bot', rewound: 'Rebobinada' },
  steps,
  speed: 'Velocidade',
  times: (speed) => `${String(speed).replace('.', ',')}×`,
  race: 'Desafiar',
  raceIt: 'Desafiar',
  gone: 'Essa partida não está mais neste aparelho.',
  earned: (name) => `Conquista: ${name}`,
  tooManySteps: (most) => `A partida é longa demais para um link, que comporta até ${steps(most)}.`,
};

export const controlWords: typeof controlEnglish = {
  controls: 'Controles',
  layouts: {
    centre: 'Direcional',
    left: 'À esquerda',
    right: 'À direita',
    twoButtons: 'Dois botões',
    swipe: 'Só deslizar',
  },
  runClock: 'Cronômetro',
  aboutClock:
    'Seu tempo em centésimos e, a cada dez frutas, a diferença para o seu recorde. R reinicia na hora.',
  swipeDistance: 'Distância do deslize',
  pixels: (pixels) => `${pixels} px`,
  keys: { KeyW: 'Cima', KeyA: 'Esquerda', KeyS: 'Baixo', KeyD: 'Direita', KeyP: 'Pausar' },
};

export const levelWords: typeof levelEnglish = {
  goal: (goal) => `Coma ${foods(goal)}`,
  progress: (eaten, goal) => `${number(eaten)} de ${number(goal)}`,
  stars: (stars) => `${stars} de 3 estrelas`,
  shareWin: (name, taken, stars) =>
    `Venci “${name}”, uma fase do Papercoil, em ${steps(taken)} e com ${stars} de 3 estrelas. Consegue fazer melhor?`,
  shareTry: (name) => `Você consegue vencer “${name}”, uma fase do Papercoil?`,
  took: steps,
  steps: 'Passos',
  targets: (three, two) => `Três estrelas em ${steps(three)}, duas em ${number(two)}`,
  inReach: (stars) => `${count(stars, { one: 'estrela', other: 'estrelas' })} ao alcance`,
  toTheGate: 'Para o portão!',
};

export const clockWords: typeof clockEnglish = {
  ahead: (eaten, seconds) => `${foods(eaten)}: ${seconds} segundos à frente`,
  behind: (eaten, seconds) => `${foods(eaten)}: ${seconds} segundos atrás`,
  level: (eaten) => `${foods(eaten)}: empate`,
  reached: (eaten, time) => `${foods(eaten)}: ${time}`,
};
