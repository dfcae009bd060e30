import type { duelWords as duelEnglish } from '../../games/snake/duel/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const duelWords: typeof duelEnglish = {
  title: 'Duelo',
  about: 'Amigos ou bots',
  records: {
    none: 'Termine um duelo, e ele aparece aqui.',
    won: (won, played) => `Vitórias: ${number(won)} de ${number(played)}`,
    againstBots: (won, played) => `Você venceu ${number(won)} de ${number(played)} contra bots.`,
  },
  rules: 'Regras',
  games: {
    blockade: { name: 'Bloqueio', about: 'Seu rastro não some. Quem sobrar leva a rodada.' },
    feast: { name: 'Banquete', about: 'Quem sobrar ou chegar primeiro a 15 frutas leva a rodada.' },
  },
  seat: (seat) => `Cobra ${seat + 1}`,
  kinds: { none: 'Vazio', human: 'Jogador', easy: 'Fácil', medium: 'Médio', hard: 'Difícil' },
  you: 'Você',
  player: (place) => `Jogador ${place}`,
  bot: (level) => `Bot ${level.toLowerCase()}`,
  controls:
    'Dois jogadores seguram o celular, um em cada ponta, e deslizam o dedo na metade da sua cor. No teclado, valem WASD, as setas, IJKL e o teclado numérico. Controles também funcionam.',
  firstTo: 'Meta',
  tally: (counts) => counts.map(number).join('–'),
  foods: (tally) => `Frutas ${tally}`,
  endsIn: (foods, seconds) => `${foods} · fim em ${seconds} s`,
  skip: 'Pular rodada',
  botsFailed: 'Os bots não carregaram e só sabem desviar. Recarregue para tentar de novo.',
  takesRound: (name) => `${name} leva a rodada`,
  drawn: 'Ninguém leva essa',
  timeUp: 'Ninguém estava comendo, então valeu a contagem de frutas.',
  drawnMatch: 'O duelo deu empate',
  wins: (name) => `${name} venceu!`,
  refused: {
    maze: (name, others) =>
      `O labirinto ${name} não é simétrico nos dois eixos e seria injusto com três ou quatro cobras. Escolha entre: ${others.join(', ')}.`,
    modifier: (name, cause) => `Este duelo não aceita a variação ${name}: ${cause}.`,
    causes: {
      noFood: 'ela precisa de fruta, que só existe no Banquete',
      solo: 'ela foi feita para um jogador só',
      endless: 'ninguém conseguiria perder',
      points: 'pontos não decidem a rodada',
      chore: 'uma cobra faria o trabalho e outra ficaria com a fruta',
      blinds: 'ela deixaria as pessoas às cegas, mas os bots não',
      unplayed: 'os bots não sabem jogar com ela',
    },
  },
  moreWithFood: 'O Banquete aceita mais variações, já que a maioria precisa de fruta.',
  steps: 'Passos',
  playThis: 'Jogar este duelo',
  sharedRound: (game, outcome) => `Uma rodada de ${game} no Papercoil. ${outcome}`,
  seatCount: (min, max) => `No link, seats deve listar de ${min} a ${max} cobras, como em human,hard.`,
};
