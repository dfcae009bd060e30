import type { snakeWords as snakeEnglish } from '../../games/snake/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { words as english } from '../../shell/words.ts';

export const words: typeof english = {
  name: 'Papercoil',
  number,
  back: 'Voltar',
  hud: { score: 'Pontos', best: 'Recorde', menu: 'Menu', pause: 'Pausar', sound: 'Ativar o som' },
  loadFailure: 'Parte do Papercoil não carregou. Verifique sua conexão.',
  notices: {
    readyOffline: 'Já funciona offline',
    cannotSave: 'Este navegador não consegue salvar: seus pontos somem quando você sair.',
    noThanks: 'Agora não',
  },
  badLink: {
    noSuchScreen: (name) => `Este link leva à tela ${quoted(name)}, que não existe.`,
    notOneOf: (option, text, names) =>
      `No link, ${option} não pode ser ${quoted(text)}. Escolha entre: ${names.join(', ')}.`,
    outOfRange: (option, text, min, max) =>
      `No link, ${option} deve ser um número inteiro de ${number(min)} a ${number(max)}, e não ${quoted(text)}.`,
    twice: (name) => `O link dá dois valores diferentes para ${name}.`,
  },
};

export const snakeWords: typeof snakeEnglish = {
  description: 'O jogo da cobrinha em papel recortado. Funciona offline, sem conta, anúncios ou rastreio.',
  needsScript: 'O Papercoil precisa de JavaScript.',
  board: 'Tabuleiro',
  up: 'Cima',
  right: 'Direita',
  down: 'Baixo',
  left: 'Esquerda',
  turnLeft: 'Virar à esquerda',
  turnRight: 'Virar à direita',
  practice: 'Treino',
  gameOver: 'Fim de jogo',
  turnPhone: 'Gire o celular para ampliar o tabuleiro',
  touchHint: 'Deslize o dedo para começar',
  keyHint: 'Aperte uma seta para começar',
  badSize: (text, min, max) =>
    `No link, size deve ir de ${min}x${min} a ${max}x${max}, escrito como 16x18, e não ${quoted(text)}.`,
  clash: (a, b) => `As variações ${a} e ${b} não podem ser jogadas juntas.`,
  playOn: 'Ir jogar',
};
