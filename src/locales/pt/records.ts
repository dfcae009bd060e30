import type { achievementWords as achievementEnglish } from '../../games/snake/achievements/words.ts';
import type { recordWords as recordEnglish } from '../../games/snake/records/words.ts';
import { duration, number } from '../../shell/i18n/format.ts';

export const recordWords: typeof recordEnglish = {
  none: 'Termine uma partida, e ela aparece aqui.',
  runs: 'Partidas',
  foods: 'Frutas',
  wins: 'Vitórias',
  time: 'Minutos',
  achievementRules: 'Não valem partidas rebobinadas, de bots ou com Sossego.',
  recent: 'Últimas partidas',
  chart: (scores) => `Últimas pontuações, a partir da mais antiga: ${scores.map(number).join(', ')}`,
  bests: 'Melhores marcas',
  split: (foods, ms) => `${foods} em ${duration(ms)}`,
  achievements: (earned, all) => `Conquistas: ${earned} de ${all}`,
};

export const achievementWords: typeof achievementEnglish = {
  firstBite: { name: 'Primeira mordida', about: 'Coma uma fruta.' },
  peckish: { name: 'Lanchinho', about: 'Coma 25 frutas em uma partida.' },
  hungry: { name: 'Bom de garfo', about: 'Coma 50 frutas em uma partida.' },
  ravenous: { name: 'Saco sem fundo', about: 'Coma 100 frutas em uma partida.' },
  halfMoon: { name: 'Meia-lua', about: 'Cubra metade de um tabuleiro médio ou maior.' },
  fullHouse: { name: 'Casa cheia', about: 'Encha um tabuleiro.' },
  fullMoon: { name: 'Lua cheia', about: 'Encha um tabuleiro pequeno ou maior.' },
  swift: { name: 'Vapt-vupt', about: 'Coma 25 frutas na velocidade Veloz ou acima.' },
  blur: { name: 'Num piscar de olhos', about: 'Coma 25 frutas na velocidade máxima.' },
  sprinter: { name: 'Velocista', about: 'Coma 25 frutas, uma por vez, em um minuto.' },
  marathon: { name: 'Maratona', about: 'Aguente dez minutos e coma 50 frutas.' },
  fewCuts: {
    name: 'Sem rodeios',
    about: 'Termine com 20 frutas ou mais e menos de nove curvas a cada cinco.',
  },
  oneWay: { name: 'Mão única', about: 'Coma 10 frutas virando sempre para o mesmo lado.' },
  fasting: { name: 'Em jejum', about: 'Dê 300 passos em uma partida sem comer nada.' },
  twoHeaded: { name: 'Sem pé nem cabeça', about: 'Coma 30 frutas com a variação Avesso.' },
  medley: { name: 'Salada de frutas', about: 'Coma 25 frutas com três variações ou mais.' },
  ghostHunter: { name: 'Caça-fantasma', about: 'Vença um fantasma que comeu 10 frutas ou mais.' },
  regular: { name: 'Cobra criada', about: 'Termine 100 partidas.' },
  orchard: { name: 'Pomar', about: 'Coma 1.000 frutas no total.' },
  harvest: { name: 'Colheita', about: 'Coma 10.000 frutas no total.' },
  firstSeal: { name: 'Primeiro selo', about: 'Resolva um enigma.' },
  fullPack: { name: 'Nota dez', about: 'Resolva todos os enigmas de uma área.' },
  goldsmith: { name: 'Ourives', about: 'Ganhe 25 selos de ouro.' },
  sevenDays: { name: 'Sete sóis', about: 'Resolva o enigma diário por sete dias seguidos.' },
  allEighty: { name: 'Nas nuvens', about: 'Resolva os oitenta enigmas.' },
  journeysEnd: { name: 'Do rio ao céu', about: 'Vença a última fase da Jornada.' },
  everyStar: { name: 'Céu estrelado', about: 'Ganhe três estrelas nas 36 fases da Jornada.' },
};
