import type { endingWords as endingEnglish } from '../../games/snake/journey/ending/words.ts';
import type { journeyWords as journeyEnglish } from '../../games/snake/journey/words.ts';
import { count, number } from '../../shell/i18n/format.ts';

const stars = (amount: number) => count(amount, { one: 'estrela', other: 'estrelas' });

export const journeyWords: typeof journeyEnglish = {
  title: 'Jornada',
  about: 'Do rio ao céu',
  upNext: (level) => level,
  chapter: (chapter) => `Capítulo ${chapter}`,
  chapters: {
    river: 'Rio dos Lótus',
    bamboo: 'Bambuzal',
    town: 'Vila das Lanternas',
    caves: 'Cavernas do Eco',
    peaks: 'Picos Nublados',
    sky: 'Palácio Celeste',
  },
  level: (level, name) => `${level}. ${name}`,
  won: (won, levels) => `${won} de ${levels} vencidas`,
  locked: 'bloqueada',
  stars: (earned, most) => `${earned}/${most} estrelas`,
  play: (level) => `Jogar fase ${level}`,
  finished: 'Você venceu todas as fases, com todas as estrelas.',
  next: 'Próxima',
  map: 'Mapa',
  seeEnding: 'Ver o final',
  rewoundWin: {
    level: 'Vitória rebobinada não dá estrela, mas libera a próxima fase.',
    ending: 'Vitória rebobinada não dá estrela, mas libera o final.',
  },
  price: stars,
  priceOfEnd: (level) => `Fase ${level}`,
  starsToGo: (left) => `Próximo prêmio em ${stars(left)}`,
  atTheEnd: 'Por chegar ao fim',
  newReward: { pattern: 'Cobra nova!', fruit: 'Fruta nova!' },
  wear: { pattern: 'Vestir', fruit: 'Servir' },
  worn: 'Em uso',
  endingLocked: (last) => `O final está bloqueado. Vença a fase ${last} primeiro.`,
  noSuchLevel: (asked, last) => `As fases da Jornada vão de 1 a ${last}: não existe a fase “${asked}”.`,
  stillLocked: (level) => `A fase ${level} está bloqueada. Vença a fase ${level - 1} primeiro.`,
};

export const endingWords: typeof endingEnglish = {
  title: 'Fim da Jornada',
  picture: 'Um dragão de jade circunda a lua e uma pérola de fogo, muito acima do rio, da vila e dos picos.',
  headline: 'Enfim, dragão',
  story:
    'Você partiu do Rio dos Lótus como um retalho de papel vermelho. Esta noite, seis rivais olham para o alto, e o céu é seu.',
  stars: 'Estrelas',
  looks: 'Visuais',
  share: (part, whole) => `${number(part)}/${number(whole)}`,
  starsLeft: (left) => `${stars(left)} para ganhar`,
};
