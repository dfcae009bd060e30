import type { puzzleWords as english } from '../../games/snake/puzzles/words.ts';
import { count, number, quoted, written } from '../../shell/i18n/format.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });
const moves = (amount: number) => count(amount, { one: 'jugada', other: 'jugadas' });

export const puzzleWords: typeof english = {
  title: 'Puzles',
  about: 'Usa la cabeza',
  one: 'Puzle',
  all: 'Todos los puzles',
  numbered: (place, name) => `${place}. ${name}`,
  ofDay: (date) => `Puzle del ${written({ day: 'numeric', month: 'short', year: 'numeric' })(date)}`,
  practice: 'Práctica',
  moves: 'Jugadas',
  par: 'Par',
  streak: 'Racha',
  movesOfPar: (made, par) => `${moves(made)}, par ${number(par)}`,
  undo: 'Deshacer',
  redo: 'Rehacer',
  hint: 'Pista',
  next: 'Siguiente',
  earnsNoSeal: 'La práctica no da sello.',
  rules: {
    wrap: 'Los bordes se unen.',
    mirror: 'Tu gemela te refleja.',
    tally: 'Come en orden.',
    portal: 'Las frutas con aro son portales.',
    flip: 'Comer cambia cabeza por cola.',
    keys: 'Cada llave abre su cofre.',
    crates: 'Empuja las cajas.',
    shield: 'Cada escudo tapa un lado.',
    arrows: 'Las flechas te giran.',
    bridges: 'Los puentes se cruzan recto.',
    gravity: 'Sin apoyo, caes.',
  },
  hints: {
    move: {
      up: 'Pista: sube.',
      right: 'Pista: ve a la derecha.',
      down: 'Pista: baja.',
      left: 'Pista: ve a la izquierda.',
    },
    lost: (undos) => `Así no hay solución. Deshaz ${moves(undos)}.`,
    searching: (states) =>
      states > 0 ? `Buscando… ${count(states, { one: 'posición', other: 'posiciones' })}.` : 'Buscando…',
    tooLarge: 'Hay demasiados caminos. Deshaz y vuelve a preguntar.',
    noGold: 'Hoy este ya no da oro.',
  },
  searchFailed: 'El buscador de soluciones no se cargó. Conéctate y reinténtalo.',
  solved: {
    plain: '¡Resuelto!',
    gold: '¡Sello de oro!',
    inPar: 'Justo en el par. No hay camino más corto.',
    overPar: (over) => `${moves(over)} sobre el par.`,
    hinted: 'En el par, pero con pista. El oro, otro día.',
  },
  list: {
    today: 'Hoy',
    todays: 'Puzle de hoy',
    calendar: 'Calendario',
    weekdays: ['L', 'M', 'M', 'J', 'V', 'S', 'D'],
    streak: (days) => `Racha: ${number(days)}`,
    seals: (held, all) => `${held} de ${all} sellos`,
    gold: (golds) => `${golds} de oro`,
    states: { gold: 'Sello de oro', solved: 'Resuelto', unfinished: 'A medias', unsolved: 'Sin resolver' },
    upNext: (title) => `Sigue: ${title}`,
    opensWith: (needed, held, pack) =>
      `Se abre con ${needed} sellos de la zona ${pack}.${held ? ` Tienes ${held}.` : ''}`,
  },
  milestones: {
    opened: (pack) => `Nueva zona: ${pack}`,
    visit: 'Vamos',
    later: 'Luego',
    lastSeal: '¡Los ochenta!',
    whatIsLeft: (notGold) =>
      `Resolviste todos los puzles, del jardín a las nubes${notGold ? `, y aún puedes ganar ${count(notGold, { one: 'sello', other: 'sellos' })} de oro` : ', y todos en el par'}. Cada día hay uno nuevo.`,
  },
  records: { seals: 'Sellos', dailies: 'Diarios', longest: 'Mejor racha' },
  calendar: {
    title: 'Puzle diario',
    playToday: 'Resolver el puzle de hoy',
    playDay: 'Resolver su puzle',
    key: 'Puzle resuelto',
    done: 'Resuelto',
    outcome: (isGold, onTheDay) =>
      `Puzle resuelto ${onTheDay ? 'en su día' : 'después'}${isGold ? ', con sello de oro' : ''}`,
  },
  shareText: ({ title, moves: made, par, isGold, isHinted, streak }) =>
    `Papercoil, ${title}: ${isGold ? '🟡' : '🟥'} resuelto en ${moves(made)}${isHinted ? ', con pista' : ''} (par ${number(par)}).` +
    (streak ? ` Racha: ${count(streak, { one: 'día', other: 'días' })}.` : ''),
  badLink: {
    noSuchPuzzle: (name, last) =>
      `No existe el puzle ${quoted(name)}. Indica un número del 1 al ${last} o una fecha como 2027-01-04.`,
    notADate: (text) => `La fecha ${quoted(text)} no existe. Escribe año, mes y día, como en 2027-01-04.`,
    tooEarly: (first) => `El primer puzle diario es el del ${fullDate(first)}.`,
    future: (date, today) =>
      `El puzle del ${fullDate(date)} aún no está disponible. En este dispositivo hoy es ${fullDate(today)}.`,
    notAPuzzle: 'Este enlace no contiene ningún puzle.',
    size: (width, height, { min, max }) =>
      `Este puzle es de ${width}×${height}. Un puzle mide de ${min}×${min} a ${max}×${max}.`,
    items: (amount, most) => `Este puzle tiene ${number(amount)} objetos, y el máximo es de ${most}.`,
    unsolvable: 'Este puzle no tiene solución.',
    tooLarge: (most) =>
      `Este puzle es demasiado grande para comprobarlo: tiene más de ${number(most)} posiciones.`,
  },
};
