import type { achievementWords as achievementEnglish } from '../../games/snake/achievements/words.ts';
import type { recordWords as recordEnglish } from '../../games/snake/records/words.ts';
import { duration, number } from '../../shell/i18n/format.ts';

export const recordWords: typeof recordEnglish = {
  none: 'Termina una partida y aparecerá aquí.',
  runs: 'Partidas',
  foods: 'Frutas',
  wins: 'Ganadas',
  time: 'Minutos',
  achievementRules: 'No cuentan las partidas rebobinadas, las de bots ni las de Calma.',
  recent: 'Últimas partidas',
  chart: (scores) => `Últimas puntuaciones, desde la más antigua: ${scores.map(number).join(', ')}`,
  bests: 'Mejores marcas',
  split: (foods, ms) => `${foods} en ${duration(ms)}`,
  achievements: (earned, all) => `Logros: ${earned} de ${all}`,
};

export const achievementWords: typeof achievementEnglish = {
  firstBite: { name: 'Primer bocado', about: 'Come una fruta.' },
  peckish: { name: 'Tentempié', about: 'Come 25 frutas en una partida.' },
  hungry: { name: 'Buen diente', about: 'Come 50 frutas en una partida.' },
  ravenous: { name: 'Barril sin fondo', about: 'Come 100 frutas en una partida.' },
  halfMoon: { name: 'Media luna', about: 'Cubre la mitad de un tablero mediano o mayor.' },
  fullHouse: { name: 'Ni un alfiler', about: 'Llena un tablero.' },
  fullMoon: { name: 'Luna llena', about: 'Llena un tablero pequeño o mayor.' },
  swift: { name: 'Comida rápida', about: 'Come 25 frutas a velocidad Veloz o superior.' },
  blur: { name: 'Visto y no visto', about: 'Come 25 frutas a la velocidad máxima.' },
  sprinter: { name: 'Velocista', about: 'Come 25 frutas, de una en una, en un minuto.' },
  marathon: { name: 'Maratón', about: 'Aguanta diez minutos y come 50 frutas.' },
  fewCuts: {
    name: 'Sin rodeos',
    about: 'Termina con 20 frutas o más y menos de nueve giros por cada cinco.',
  },
  oneWay: { name: 'Sentido único', about: 'Come 10 frutas girando siempre hacia el mismo lado.' },
  fasting: { name: 'En ayunas', about: 'Da 300 pasos en una partida sin comer nada.' },
  twoHeaded: { name: 'Ni pies ni cabeza', about: 'Come 30 frutas con la variante Revés.' },
  medley: { name: 'Popurrí', about: 'Come 25 frutas con tres variantes o más.' },
  ghostHunter: { name: 'Cazafantasmas', about: 'Vence a un fantasma que haya comido 10 frutas o más.' },
  regular: { name: 'De la casa', about: 'Termina 100 partidas.' },
  orchard: { name: 'Huerto', about: 'Come 1000 frutas en total.' },
  harvest: { name: 'Cosecha', about: 'Come 10.000 frutas en total.' },
  firstSeal: { name: 'Primer sello', about: 'Resuelve un puzle.' },
  fullPack: { name: 'Diez de diez', about: 'Resuelve todos los puzles de una zona.' },
  goldsmith: { name: 'Orfebre', about: 'Gana 25 sellos de oro.' },
  sevenDays: { name: 'Siete soles', about: 'Resuelve el puzle diario siete días seguidos.' },
  allEighty: { name: 'Por las nubes', about: 'Resuelve los ochenta puzles.' },
  journeysEnd: { name: 'Del río al cielo', about: 'Supera el último nivel del Viaje.' },
  everyStar: { name: 'Cielo estrellado', about: 'Gana tres estrellas en los 36 niveles del Viaje.' },
};
