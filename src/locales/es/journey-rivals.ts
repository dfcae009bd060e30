import type { rivalWords as english } from '../../games/snake/journey/rivals/words.ts';
import { count, number } from '../../shell/i18n/format.ts';

export const rivalWords: typeof english = {
  puddle: {
    name: 'Charco',
    greeting: '¡Un pícnic! Entre bocado y bocado, una siestecita.',
    beaten: '¿Ya no queda nada? Si solo parpadeé…',
    gloat: 'Qué rico. Despiértame para el próximo.',
    goal: (meals) => `Come ${count(meals, { one: 'fruta', other: 'frutas' })} antes que Charco`,
    status: ([mine, theirs]) => `Tú ${number(mine)} · Charco ${number(theirs)}`,
  },
  tusk: {
    name: 'Colmillo',
    greeting: 'Crúzate en mi camino. Yo no freno.',
    beaten: '¿Quién plantó eso ahí?',
    gloat: '¿Eso era una ramita o eras tú?',
    goal: (stalks) => `Haz que Colmillo rompa ${count(stalks, { one: 'caña', other: 'cañas' })}`,
    status: ([broken], [stalks]) => `Cañas: ${number(broken)} de ${number(stalks)}`,
  },
  magpie: {
    name: 'Urraca',
    greeting: '¿A qué le echaste el ojo? Lo quiero.',
    beaten: '¡Pero si tú ni las querías!',
    gloat: 'Sabe mejor cuando era tuyo.',
    goal: (traps) => `Atrae a Urraca a ${count(traps, { one: 'callejón', other: 'callejones' })} sin salida`,
    status: ([sprung, stolen], [traps, loot]) =>
      `Trampas ${number(sprung)}/${number(traps)} · Robos ${number(stolen)}/${number(loot)}`,
  },
  hush: {
    name: 'Sordina',
    greeting: 'No te veo. Pero te oigo masticar.',
    beaten: 'De aquí para allá, de allá para acá… Déjame dormir.',
    gloat: 'Se come con la boca cerrada.',
    goal: () => 'Agota a Sordina haciendo que te persiga',
    status: ([flown], [most]) => `Sordina: ${number(Math.floor((100 * flown) / most))}% cansada`,
  },
  flurry: {
    name: 'Nevisca',
    greeting: 'Si me quedo quietecita, no me ves.',
    beaten: '¿Me estuviste viendo todo el rato?',
    gloat: 'Nadie atrapa un copo de nieve.',
    goal: (rings) => `Rodea a Nevisca ${count(rings, { one: 'vez', other: 'veces' })}`,
    status: ([caught, eaten], [rings, meals]) =>
      `Cercos ${number(caught)}/${number(rings)} · Comió ${number(eaten)}/${number(meals)}`,
  },
  king: {
    name: 'El Rey Dragón',
    greeting: 'Ya conoces a mis discípulos. He aquí al maestro.',
    beaten: 'Quédatelas, pequeña. En el cielo caben dos dragones.',
    gloat: 'Vuelve a subir cuando hayas crecido.',
    goal: (pearls) => `Quítale ${count(pearls, { one: 'perla', other: 'perlas' })} al Rey Dragón`,
    status: ([taken], [pearls]) => `Perlas: ${number(taken)} de ${number(pearls)}`,
  },
};
