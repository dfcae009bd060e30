import type { ModifierName } from '../../games/snake/modifiers/table.ts';
import type { Words } from '../../games/snake/modifiers/words.ts';

const closedExit = () => 'O portão ainda estava fechado.';
const ownServing = 'cada uma serve a fruta do seu jeito';

export const modifierWords: { [Name in ModifierName]: Words<Name> } = {
  placed: { name: 'Enigma', about: 'Coma todas as frutas e saia pelo portão.', crashes: { closedExit } },
  course: {
    name: 'Percurso',
    about: 'Coma tudo. Se houver portão, saia por ele.',
    crashes: { closedExit },
  },
  rival: {
    name: 'Rival',
    about: 'Não bata no seu rival.',
    crashes: { stalk: () => 'Você bateu em um bambu.' },
    endings: {
      'puddle won': 'Você comeu mais que o Brejo.',
      'puddle full': 'O Brejo comeu mais que você.',
      'puddle bumped': 'Você bateu no Brejo.',
      'tusk won': 'O Dentão se nocauteou sozinho.',
      'tusk charging': 'O Dentão atropelou você.',
      'tusk bumped': 'Você bateu no Dentão.',
      'magpie won': 'A Gralha ficou presa no último beco.',
      'magpie full': 'A Gralha roubou frutas demais.',
      'magpie bumped': 'Você bateu na Gralha.',
      'hush won': 'Você venceu a Psiu pelo cansaço.',
      'hush hunting': 'A Psiu ouviu você comer e deu o bote.',
      'hush bumped': 'Você bateu na Psiu.',
      'flurry won': 'Você cercou a Nevinha.',
      'flurry full': 'A Nevinha encheu a barriga primeiro.',
      'flurry bumped': 'Você bateu na Nevinha.',
      'king won': 'Você pegou a última pérola do Rei Dragão.',
      'king breathing': 'O fogo do Rei Dragão pegou você.',
      'king charging': 'O Rei Dragão atropelou você.',
      'king hunting': 'O Rei Dragão ouviu você comer e deu o bote.',
      'king bumped': 'Você bateu no Rei Dragão.',
    },
  },
  wrap: { name: 'Sem bordas', about: 'Saia por uma borda e entre pela outra.' },
  mirror: {
    name: 'Espelho',
    about: 'Uma gêmea espelha você. As duas comem, mas sem se tocar.',
    otherSnake: 'Sua gêmea',
    crashes: { twin: () => 'Você e sua gêmea se trombaram.' },
  },
  portal: {
    name: 'Portal',
    about: 'Coma uma fruta e saia no par dela.',
    clashes: { mirror: 'só uma das gêmeas passaria pelo portal' },
  },
  flip: { name: 'Avesso', about: 'Ao comer, cabeça e rabo trocam de lugar.' },
  rush: { name: 'Pressa', about: 'Cada fruta acelera você.' },
  bonus: { name: 'Bônus', about: 'A cada cinco frutas surge um sapo. Engula logo!' },
  statue: {
    name: 'Estátua',
    about: 'Ao comer, você deixa pedra onde estava.',
    crashes: { statue: (who = 'Você') => `${who} bateu em uma estátua.` },
  },
  walls: { name: 'Muros', about: 'A cada duas frutas surge um muro.' },
  keys: {
    name: 'Chaves',
    about: 'Pegue a chave para abrir o baú.',
    crashes: { chest: (who) => (who ? `${who} bateu em um baú trancado.` : 'O baú ainda estava trancado.') },
  },
  crates: {
    name: 'Caixas',
    about: 'Empurre a caixa até a marca para soltar a fruta. Se emperrar, ela reaparece.',
    aboutPlaced: 'Leve uma caixa a uma marca para soltar a fruta.',
    clashes: { keys: 'só dá para trancar a fruta de um jeito' },
    crashes: {
      crate: (who) => (who ? `${who} bateu em uma caixa emperrada.` : 'A caixa não tinha para onde ir.'),
    },
  },
  flying: { name: 'Revoada', about: 'A fruta voa por aí e quica.' },
  shield: {
    name: 'Escudo',
    about: 'Pegue a fruta por um lado sem escudo.',
    crashes: { guard: (who = 'Você') => `${who} bateu no escudo da fruta.` },
  },
  lace: { name: 'Renda', about: 'Passe pelos vãos do seu próprio corpo.' },
  dark: { name: 'Breu', about: 'Sua luz vai sumindo. Coma para reacender.' },
  arrows: {
    name: 'Setas',
    about: 'Cada curva deixa uma seta que faz você virar.',
    aboutPlaced: 'Cada seta vira você uma vez e some.',
  },
  poison: { name: 'Veneno', about: 'Um cogumelo faz você cambalear.' },
  mines: {
    name: 'Minas',
    about: 'Passou perto, a mina acende. Corra!',
    crashes: {
      mine: (who = 'Você') => `${who} bateu em uma mina.`,
      blast: (who = 'Você') => `${who} não escapou da explosão.`,
    },
  },
  tally: {
    name: 'Fila',
    about: 'Coma na ordem. Nas outras, você bate.',
    crashes: { laterFood: () => 'Não era a vez dessa fruta.' },
  },
  bridges: { name: 'Pontes', about: 'Passe reto pela ponte, até por cima do seu corpo.' },
  veil: { name: 'Véu', about: 'Cada fruta muda sua camada. Atravesse a parte apagada.' },
  hedge: {
    name: 'Cerca viva',
    about: 'Cercas crescem ao seu lado até seu rabo passar.',
    crashes: { hedge: (who = 'Você') => `${who} bateu em uma cerca viva.` },
  },
  magnet: { name: 'Ímã', about: 'A fruta vem na direção da sua cabeça.' },
  lanes: { name: 'Faixas', about: 'Cruze uma linha e saia na outra faixa.' },
  dice: {
    name: 'Dado',
    about: 'Coma o dado e depois as frutas que ele tirar.',
    clashes: { tally: ownServing },
  },
  burst: {
    name: 'Pipoca',
    about: 'A primeira fruta estoura em 24.',
    clashes: { tally: ownServing, dice: ownServing },
  },
  gravity: {
    name: 'Gravidade',
    about: 'Você cai até alguma parte do corpo se apoiar em algo.',
    clashes: { wrap: 'a queda nunca acabaria' },
    crashes: {
      thorns: (who = 'Você') => `${who} encostou nos espinhos.`,
      fall: (who = 'Você') => `${who} caiu do tabuleiro.`,
    },
  },
  peaceful: {
    name: 'Sossego',
    about: 'Nada acaba com a sua partida.',
    clashes: {
      lace: 'no Sossego já dá para atravessar o corpo todo',
      mines: 'no Sossego a explosão não faz nada',
    },
  },
};
