import type { puzzleWords as english } from '../../games/snake/puzzles/words.ts';
import { count, number, quoted, written } from '../../shell/i18n/format.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });
const moves = (amount: number) => count(amount, { one: 'jogada', other: 'jogadas' });

export const puzzleWords: typeof english = {
  title: 'Enigmas',
  about: 'É só pensar',
  one: 'Enigma',
  all: 'Todos os enigmas',
  numbered: (place, name) => `${place}. ${name}`,
  ofDay: (date) => `Enigma de ${written({ dateStyle: 'short' })(date)}`,
  practice: 'Treino',
  moves: 'Jogadas',
  par: 'Ideal',
  streak: 'Série',
  movesOfPar: (made, par) => `${moves(made)}, ideal ${number(par)}`,
  undo: 'Desfazer',
  redo: 'Refazer',
  hint: 'Dica',
  next: 'Próximo',
  earnsNoSeal: 'Treino não vale selo.',
  rules: {
    wrap: 'As bordas se ligam.',
    mirror: 'Sua gêmea espelha você.',
    tally: 'Coma na ordem.',
    portal: 'Frutas com anel são portais.',
    flip: 'Comer troca cabeça e rabo.',
    keys: 'Cada chave abre seu baú.',
    crates: 'Empurre as caixas.',
    shield: 'Cada escudo fecha um lado.',
    arrows: 'As setas viram você.',
    bridges: 'Nas pontes, você passa reto.',
    gravity: 'Sem apoio, você cai.',
  },
  hints: {
    move: {
      up: 'Dica: suba.',
      right: 'Dica: vá para a direita.',
      down: 'Dica: desça.',
      left: 'Dica: vá para a esquerda.',
    },
    lost: (undos) => `Assim não tem solução. Desfaça ${moves(undos)}.`,
    searching: (states) =>
      states > 0 ? `Procurando… ${count(states, { one: 'posição', other: 'posições' })}.` : 'Procurando…',
    tooLarge: 'Há caminhos demais. Desfaça e peça de novo.',
    noGold: 'Hoje este não vale mais ouro.',
  },
  searchFailed: 'A busca de soluções não carregou. Conecte-se e tente de novo.',
  solved: {
    plain: 'Resolvido!',
    gold: 'Selo de ouro!',
    inPar: 'Na medida. Não há caminho mais curto.',
    overPar: (over) => `${moves(over)} acima do ideal.`,
    hinted: 'Na medida, mas com dica. O ouro fica para outro dia.',
  },
  list: {
    today: 'Hoje',
    todays: 'Enigma de hoje',
    calendar: 'Calendário',
    weekdays: ['S', 'T', 'Q', 'Q', 'S', 'S', 'D'],
    streak: (days) => `Série: ${number(days)}`,
    seals: (held, all) => `${held} de ${all} selos`,
    gold: (golds) => `${golds} de ouro`,
    states: {
      gold: 'Selo de ouro',
      solved: 'Resolvido',
      unfinished: 'Pela metade',
      unsolved: 'Não resolvido',
    },
    upNext: (title) => `A seguir: ${title}`,
    opensWith: (needed, held, pack) =>
      `Abre com ${needed} selos da área ${pack}.${held ? ` Você tem ${held}.` : ''}`,
  },
  milestones: {
    opened: (pack) => `Nova área: ${pack}`,
    visit: 'Vamos lá',
    later: 'Depois',
    lastSeal: 'Todos os oitenta!',
    whatIsLeft: (notGold) =>
      `Você resolveu todos os enigmas, do jardim às nuvens${notGold ? `, e ainda pode ganhar ${count(notGold, { one: 'selo', other: 'selos' })} de ouro` : ', e todos na medida'}. Todo dia tem um novo.`,
  },
  records: { seals: 'Selos', dailies: 'Diários', longest: 'Maior série' },
  calendar: {
    title: 'Enigma diário',
    playToday: 'Resolver o enigma de hoje',
    playDay: 'Resolver o enigma',
    key: 'Enigma resolvido',
    done: 'Resolvido',
    outcome: (isGold, onTheDay) =>
      `Enigma resolvido ${onTheDay ? 'no dia' : 'depois'}${isGold ? ', com selo de ouro' : ''}`,
  },
  shareText: ({ title, moves: made, par, isGold, isHinted, streak }) =>
    `Papercoil, ${title}: ${isGold ? '🟡' : '🟥'} resolvido em ${moves(made)}${isHinted ? ', com dica' : ''} (ideal: ${number(par)}).` +
    (streak ? ` Série: ${count(streak, { one: 'dia', other: 'dias' })}.` : ''),
  badLink: {
    noSuchPuzzle: (name, last) =>
      `Não existe o enigma ${quoted(name)}. Use um número de 1 a ${last} ou uma data como 2027-01-04.`,
    notADate: (text) => `A data ${quoted(text)} não existe. Escreva ano, mês e dia, como em 2027-01-04.`,
    tooEarly: (first) => `O primeiro enigma diário é o de ${fullDate(first)}.`,
    future: (date, today) =>
      `O enigma de ${fullDate(date)} ainda não saiu. Neste aparelho, hoje é ${fullDate(today)}.`,
    notAPuzzle: 'Este link não contém nenhum enigma.',
    size: (width, height, { min, max }) =>
      `Este enigma tem ${width}×${height}. Um enigma mede de ${min}×${min} a ${max}×${max}.`,
    items: (amount, most) => `Este enigma tem ${number(amount)} itens, e o máximo é de ${most}.`,
    unsolvable: 'Este enigma não tem solução.',
    tooLarge: (most) => `Este enigma é grande demais para conferir: tem mais de ${number(most)} posições.`,
  },
};
