import type { snakeWords as snakeEnglish } from '../../games/snake/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { words as english } from '../../shell/words.ts';

export const words: typeof english = {
  name: 'Papercoil',
  number,
  back: 'Volver',
  hud: { score: 'Puntos', best: 'Récord', menu: 'Menú', pause: 'Pausa', sound: 'Activar sonido' },
  loadFailure: 'Una parte de Papercoil no se cargó. Revisa tu conexión.',
  notices: {
    readyOffline: 'Ya funciona sin conexión',
    cannotSave: 'Este navegador no puede guardar: al salir perderás tus puntos.',
    noThanks: 'No, gracias',
  },
  badLink: {
    noSuchScreen: (name) => `Este enlace lleva a la pantalla ${quoted(name)}, que no existe.`,
    notOneOf: (option, text, names) =>
      `En el enlace, ${option} no puede ser ${quoted(text)}. Elige entre: ${names.join(', ')}.`,
    outOfRange: (option, text, min, max) =>
      `En el enlace, ${option} debe ser un número entero de ${number(min)} a ${number(max)}, no ${quoted(text)}.`,
    twice: (name) => `El enlace da dos valores distintos a ${name}.`,
  },
};

export const snakeWords: typeof snakeEnglish = {
  description: 'El juego de la serpiente, en papel recortado. Sin conexión, cuentas, anuncios ni rastreo.',
  needsScript: 'Papercoil necesita JavaScript.',
  board: 'Tablero',
  up: 'Arriba',
  right: 'Derecha',
  down: 'Abajo',
  left: 'Izquierda',
  turnLeft: 'Girar a la izquierda',
  turnRight: 'Girar a la derecha',
  practice: 'Práctica',
  gameOver: 'Fin del juego',
  turnPhone: 'Gira el teléfono para verlo más grande',
  touchHint: 'Desliza el dedo para empezar',
  keyHint: 'Pulsa una flecha para empezar',
  badSize: (text, min, max) =>
    `En el enlace, size debe ir de ${min}x${min} a ${max}x${max} y escribirse como 16x18, no ${quoted(text)}.`,
  clash: (a, b) => `No se pueden combinar estas variantes: ${a}, ${b}.`,
  playOn: 'Ir a jugar',
};
