import type { ladderWords as ladderEnglish } from '../../games/snake/duel/ladder/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';

export const ladderWords: typeof ladderEnglish = {
  title: 'A escalada',
  about: 'Cada vitória libera o próximo rival.',
  climb: 'Encarar a escalada',
  beaten: (beaten, all) => `Você venceu ${number(beaten)} de ${number(all)} rivais.`,
  tag: (beaten, all) => `${number(beaten)} de ${number(all)} rivais`,
  next: (name) => `A seguir: ${name}`,
  top: 'Você chegou ao topo.',
  beatFirst: (name) => `Vença ${name} primeiro.`,
  noSuchRival: (text, all) => `Os rivais vão de 1 a ${all}: não existe o rival ${quoted(text)}.`,
  rivals: {
    sprout: { name: 'Brotinho', habit: 'Acabou de sair do ovo. Segue reto até algo entrar na frente.' },
    whirl: { name: 'Pião', habit: 'Vira à direita sempre que pode e acaba se enrolando.' },
    dumpling: {
      name: 'Bolinho',
      habit: 'Vai gingando até a fruta mais próxima, mesmo que você chegue antes.',
    },
    ivy: { name: 'Hera', habit: 'Gruda nos muros e deixa o campo livre para você.' },
    echo: { name: 'Eco', habit: 'Copia de longe seu último movimento. Aonde você vai levá-lo?' },
    tiger: { name: 'Tigre', habit: 'Já começa dando o bote na sua cabeça, sem olhar para trás.' },
    judge: { name: 'Seu Juiz', habit: 'Marcha até o centro, abre a sessão e pesa cada movimento.' },
    dragon: {
      name: 'Dragão',
      habit: 'Enxerga longe, mas é orgulhoso demais para empatar. Vai desviar primeiro.',
    },
  },
};
