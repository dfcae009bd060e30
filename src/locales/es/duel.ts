import type { duelWords as duelEnglish } from '../../games/snake/duel/words.ts';
import { number } from '../../shell/i18n/format.ts';

const you = 'Tú';

export const duelWords: typeof duelEnglish = {
  title: 'Duelo',
  about: 'Amigos o bots',
  records: {
    none: 'Termina un duelo y aparecerá aquí.',
    won: (won, played) => `Victorias: ${number(won)} de ${number(played)}`,
    againstBots: (won, played) => `Has ganado ${number(won)} de ${number(played)} contra bots.`,
  },
  rules: 'Reglas',
  games: {
    blockade: { name: 'Bloqueo', about: 'Tu rastro no se borra. Gana la ronda quien aguante más.' },
    feast: { name: 'Festín', about: 'Gana la ronda quien aguante más o llegue antes a 15 frutas.' },
  },
  seat: (seat) => `Serpiente ${seat + 1}`,
  kinds: { none: 'Nadie', human: 'Jugador', easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  you,
  player: (place) => `Jugador ${place}`,
  bot: (level) => `Bot ${level.toLowerCase()}`,
  controls:
    'Dos jugadores sujetan el teléfono, uno por cada extremo, y deslizan el dedo en la mitad de su color. Con teclado se usan WASD, las flechas, IJKL y el teclado numérico. También sirven los mandos.',
  firstTo: 'Meta',
  tally: (counts) => counts.map(number).join('–'),
  foods: (tally) => `Frutas ${tally}`,
  endsIn: (foods, seconds) => `${foods} · fin en ${seconds} s`,
  skip: 'Saltar ronda',
  botsFailed: 'Los bots no se cargaron y solo saben esquivar. Recarga para reintentarlo.',
  takesRound: (name) => (name === you ? 'La ronda es tuya' : `Ronda para ${name}`),
  drawn: 'Ronda empatada',
  timeUp: 'Nadie comía, así que se contaron las frutas.',
  drawnMatch: 'El duelo acaba en empate',
  wins: (name) => (name === you ? '¡Ganaste!' : `Gana ${name}`),
  refused: {
    maze: (name, others) =>
      `El laberinto ${name} no es simétrico en los dos ejes, y sería injusto con tres o cuatro serpientes. Elige entre: ${others.join(', ')}.`,
    modifier: (name, cause) => `Este duelo no admite la variante ${name}: ${cause}.`,
    causes: {
      noFood: 'necesita fruta, y solo la hay en Festín',
      solo: 'está pensada para un solo jugador',
      endless: 'nadie podría perder',
      points: 'los puntos no deciden las rondas',
      chore: 'una serpiente haría el trabajo y otra se llevaría la fruta',
      blinds: 'dejaría a ciegas a las personas, pero no a los bots',
      unplayed: 'los bots no saben jugarla',
    },
  },
  moreWithFood: 'Festín admite más variantes, porque casi todas necesitan fruta.',
  steps: 'Pasos',
  playThis: 'Jugar este duelo',
  sharedRound: (game, outcome) => `Una ronda de ${game} en Papercoil. ${outcome}`,
  seatCount: (min, max) =>
    `En el enlace, seats debe nombrar de ${min} a ${max} serpientes, como en human,hard.`,
};
