import type { ladderWords as ladderEnglish } from '../../games/snake/duel/ladder/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';

export const ladderWords: typeof ladderEnglish = {
  title: 'La escalera',
  about: 'Cada victoria trae un nuevo rival.',
  climb: 'Subir la escalera',
  beaten: (beaten, all) => `Has vencido a ${number(beaten)} de ${number(all)} rivales.`,
  tag: (beaten, all) => `${number(beaten)} de ${number(all)} rivales`,
  next: (name) => `Siguiente: ${name}`,
  top: 'Estás en lo más alto de la escalera.',
  beatFirst: (name) => `Vence primero a ${name}.`,
  noSuchRival: (text, all) => `Los rivales van del 1 al ${all}: no existe el rival ${quoted(text)}.`,
  rivals: {
    sprout: { name: 'Retoño', habit: 'Recién salido del huevo. Sigue recto hasta que algo le estorba.' },
    whirl: { name: 'Remolino', habit: 'Gira a la derecha siempre que puede, y se enreda solo.' },
    dumpling: { name: 'Bollito', habit: 'Se bambolea hasta la fruta más cercana, aunque tú llegues antes.' },
    ivy: { name: 'Hiedra', habit: 'Se pega a los muros y te deja el campo libre.' },
    echo: { name: 'Eco', habit: 'Copia de lejos tu último movimiento. ¿Adónde lo llevarás?' },
    tiger: { name: 'Tigre', habit: 'Empieza lanzándose a tu cabeza, sin mirar atrás.' },
    judge: { name: 'Don Juez', habit: 'Marcha al centro, abre la sesión y sopesa cada movimiento.' },
    dragon: {
      name: 'Dragón',
      habit: 'Ve muy lejos, pero su orgullo no admite empates. Se apartará primero.',
    },
  },
};
