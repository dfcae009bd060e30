import type { clockWords as clockEnglish } from '../../games/snake/play/clock/words.ts';
import type { levelWords as levelEnglish } from '../../games/snake/play/levels/words.ts';
import type {
  cardWords as cardEnglish,
  controlWords as controlEnglish,
} from '../../games/snake/play/words.ts';
import type { runWords as runEnglish } from '../../games/snake/storage/words.ts';
import { count, number } from '../../shell/i18n/format.ts';

const steps = (amount: number) => count(amount, { one: 'paso', other: 'pasos' });
const foods = (amount: number) => count(amount, { one: 'fruta', other: 'frutas' });
const hit = (what: string) => (who?: string) => (who ? `${who} chocó con ${what}.` : `Chocaste con ${what}.`);

export const cardWords: typeof cardEnglish = {
  pausedHint: 'Muévete para seguir',
  won: '¡Ganaste!',
  lastScore: (score) => `Última partida: ${number(score)}`,
  assisted: 'Jugó un bot, así que no cuenta como récord.',
  rewound: 'Una partida rebobinada es de práctica y no cuenta como récord.',
  autopilot: 'Autopiloto',
  demo: 'Demo',
  takeOver: 'Sigo yo',
  watch: 'Repetición',
  rewind: 'Rebobinar',
  restart: 'Reiniciar',
  tryNext: 'Prueba también',
  modifiers: 'Variantes',
  crashes: {
    edge: hit('el borde'),
    wall: hit('un muro'),
    self: (who) => (who ? `${who} se mordió la cola.` : 'Te mordiste la cola.'),
    rival: hit('otra serpiente'),
  },
  ends: { goal: 'Llegaste a la meta.', won: 'Llenaste todo el tablero.' },
};

export const runWords: typeof runEnglish = {
  shareText: (played, score, isMine) => {
    const points = count(score, { one: 'punto', other: 'puntos' });
    return isMine
      ? `Hice ${points} en Papercoil (${played}). Mira la partida y reta a mi fantasma.`
      : `Una partida de ${points} en Papercoil (${played}). Mírala y reta a su fantasma.`;
  },
  shareWin: (played, time, isMine) =>
    isMine
      ? `Gané en ${time} en Papercoil (${played}). Mira la partida y reta a mi fantasma.`
      : `Una partida de Papercoil ganada en ${time} (${played}). Mírala y reta a su fantasma.`,
  time: 'Tiempo',
  timeOf: (time) => `Tiempo: ${time}`,
  wonIn: (time) => `Victoria en ${time}`,
  marks: { assisted: 'Bot', rewound: 'Rebobinada' },
  steps,
  speed: 'Velocidad',
  times: (speed) => `${speed}×`,
  race: 'Retar',
  raceIt: 'Retar',
  gone: 'Esa partida ya no está en este dispositivo.',
  earned: (name) => `Logro: ${name}`,
  tooManySteps: (most) => `La partida es demasiado larga para un enlace, que admite hasta ${steps(most)}.`,
};

export const controlWords: typeof controlEnglish = {
  controls: 'Controles',
  layouts: {
    centre: 'Cruceta',
    left: 'A la izquierda',
    right: 'A la derecha',
    twoButtons: 'Dos botones',
    swipe: 'Solo deslizar',
  },
  runClock: 'Cronómetro',
  aboutClock:
    'Tu tiempo en centésimas y, cada diez frutas, la diferencia con tu récord. R reinicia al instante.',
  swipeDistance: 'Distancia al deslizar',
  pixels: (pixels) => `${pixels} px`,
  keys: { KeyW: 'Arriba', KeyA: 'Izquierda', KeyS: 'Abajo', KeyD: 'Derecha', KeyP: 'Pausa' },
};

export const levelWords: typeof levelEnglish = {
  goal: (goal) => `Come ${foods(goal)}`,
  progress: (eaten, goal) => `${number(eaten)} de ${number(goal)}`,
  stars: (stars) => `${stars} de 3 estrellas`,
  shareWin: (name, taken, stars) =>
    `Superé “${name}”, un nivel de Papercoil, en ${steps(taken)} y con ${stars} de 3 estrellas. ¿Puedes mejorarlo?`,
  shareTry: (name) => `¿Puedes superar “${name}”, un nivel de Papercoil?`,
  took: steps,
  steps: 'Pasos',
  targets: (three, two) => `Tres estrellas en ${steps(three)}; dos en ${number(two)}`,
  inReach: (stars) => `${count(stars, { one: 'estrella', other: 'estrellas' })} a tu alcance`,
  toTheGate: '¡A la puerta!',
};

export const clockWords: typeof clockEnglish = {
  ahead: (eaten, seconds) => `${foods(eaten)}: ${seconds} segundos de ventaja`,
  behind: (eaten, seconds) => `${foods(eaten)}: ${seconds} segundos de retraso`,
  level: (eaten) => `${foods(eaten)}: empate`,
  reached: (eaten, time) => `${foods(eaten)}: ${time}`,
};
