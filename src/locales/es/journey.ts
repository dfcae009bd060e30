import type { endingWords as endingEnglish } from '../../games/snake/journey/ending/words.ts';
import type { journeyWords as journeyEnglish } from '../../games/snake/journey/words.ts';
import { count, number } from '../../shell/i18n/format.ts';

const stars = (amount: number) => count(amount, { one: 'estrella', other: 'estrellas' });

export const journeyWords: typeof journeyEnglish = {
  title: 'Viaje',
  about: 'Del río al cielo',
  upNext: (level) => level,
  chapter: (chapter) => `Capítulo ${chapter}`,
  chapters: {
    river: 'Río de los Lotos',
    bamboo: 'Bosque de Bambú',
    town: 'Villa Farolillo',
    caves: 'Cuevas del Eco',
    peaks: 'Picos Nublados',
    sky: 'Palacio Celestial',
  },
  level: (level, name) => `${level}. ${name}`,
  won: (won, levels) => `${won} de ${levels} superados`,
  locked: 'bloqueado',
  stars: (earned, most) => `${earned}/${most} estrellas`,
  play: (level) => `Jugar nivel ${level}`,
  finished: 'Superaste todos los niveles, con todas las estrellas.',
  next: 'Siguiente',
  map: 'Mapa',
  seeEnding: 'Ver el final',
  rewoundWin: {
    level: 'Rebobinando no ganas estrellas, pero ya puedes pasar al siguiente nivel.',
    ending: 'Rebobinando no ganas estrellas, pero ya puedes ver el final.',
  },
  price: stars,
  priceOfEnd: (level) => `Nivel ${level}`,
  starsToGo: (left) => `Próximo premio, a ${stars(left)}`,
  atTheEnd: 'Por llegar al final',
  newReward: { pattern: '¡Nueva serpiente!', fruit: '¡Nueva fruta!' },
  wear: { pattern: 'Estrenar', fruit: 'Servir' },
  worn: 'En uso',
  endingLocked: (last) => `El final está bloqueado. Supera antes el nivel ${last}.`,
  noSuchLevel: (asked, last) => `Los niveles del Viaje van del 1 al ${last}: no existe el nivel “${asked}”.`,
  stillLocked: (level) => `El nivel ${level} está bloqueado. Supera antes el nivel ${level - 1}.`,
};

export const endingWords: typeof endingEnglish = {
  title: 'Fin del Viaje',
  picture:
    'Un dragón de jade rodea la luna y una perla de fuego, muy por encima del río, la villa y los picos.',
  headline: 'Por fin, dragón',
  story:
    'Partiste del Río de los Lotos siendo un recorte de papel rojo. Esta noche seis rivales alzan la vista, y el cielo es tuyo.',
  stars: 'Estrellas',
  looks: 'Estilos',
  share: (part, whole) => `${number(part)}/${number(whole)}`,
  starsLeft: (left) => `${stars(left)} por ganar`,
};
