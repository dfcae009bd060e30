import type { rivalWords as english } from '../../games/snake/journey/rivals/words.ts';
import { count, number } from '../../shell/i18n/format.ts';

export const rivalWords: typeof english = {
  puddle: {
    name: 'Brejo',
    greeting: 'Piquenique! Entre uma mordida e outra, um cochilinho.',
    beaten: 'Já acabou? Eu só pisquei…',
    gloat: 'Que delícia. Me acorda no próximo.',
    goal: (meals) => `Coma ${count(meals, { one: 'fruta', other: 'frutas' })} antes do Brejo`,
    status: ([mine, theirs]) => `Você ${number(mine)} · Brejo ${number(theirs)}`,
  },
  tusk: {
    name: 'Dentão',
    greeting: 'Sai da frente, que eu não tenho freio.',
    beaten: 'Quem plantou isso aí?',
    gloat: 'Isso foi um graveto ou foi você?',
    goal: (stalks) => `Faça o Dentão quebrar ${count(stalks, { one: 'bambu', other: 'bambus' })}`,
    status: ([broken], [stalks]) => `Bambus: ${number(broken)} de ${number(stalks)}`,
  },
  magpie: {
    name: 'Gralha',
    greeting: 'Está de olho em quê? Eu quero.',
    beaten: 'Você nem queria aquelas!',
    gloat: 'A fruta do vizinho é sempre mais doce.',
    goal: (traps) => `Atraia a Gralha para ${count(traps, { one: 'beco', other: 'becos' })} sem saída`,
    status: ([sprung, stolen], [traps, loot]) =>
      `Becos ${number(sprung)}/${number(traps)} · Roubos ${number(stolen)}/${number(loot)}`,
  },
  hush: {
    name: 'Psiu',
    greeting: 'Não vejo você. Mas ouço você mastigar.',
    beaten: 'Pra lá e pra cá, pra lá e pra cá… Me deixa dormir.',
    gloat: 'Mastigue de boca fechada.',
    goal: () => 'Faça a Psiu perseguir você até cansar',
    status: ([flown], [most]) => `Psiu: ${number(Math.floor((100 * flown) / most))}% cansada`,
  },
  flurry: {
    name: 'Nevinha',
    greeting: 'Se eu ficar quietinha, você não me vê.',
    beaten: 'Você estava me vendo o tempo todo?',
    gloat: 'Ninguém segura um floco de neve.',
    goal: (rings) => `Cerque a Nevinha ${count(rings, { one: 'vez', other: 'vezes' })}`,
    status: ([caught, eaten], [rings, meals]) =>
      `Cercos ${number(caught)}/${number(rings)} · Comeu ${number(eaten)}/${number(meals)}`,
  },
  king: {
    name: 'O Rei Dragão',
    greeting: 'Você conheceu meus discípulos. Eis o mestre.',
    beaten: 'Fique com elas, pequena. No céu cabem dois dragões.',
    gloat: 'Cresça e apareça.',
    goal: (pearls) => `Pegue ${count(pearls, { one: 'pérola', other: 'pérolas' })} do Rei Dragão`,
    status: ([taken], [pearls]) => `Pérolas: ${number(taken)} de ${number(pearls)}`,
  },
};
