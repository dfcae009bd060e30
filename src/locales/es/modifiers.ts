import type { ModifierName } from '../../games/snake/modifiers/table.ts';
import type { Words } from '../../games/snake/modifiers/words.ts';

const hit = (what: string) => (who?: string) => (who ? `${who} chocó con ${what}.` : `Chocaste con ${what}.`);
const closedExit = () => 'La puerta seguía cerrada.';
const ownServing = 'cada una sirve la fruta a su manera';

export const modifierWords: { [Name in ModifierName]: Words<Name> } = {
  placed: { name: 'Puzle', about: 'Come toda la fruta y sal por la puerta.', crashes: { closedExit } },
  course: {
    name: 'Circuito',
    about: 'Cómelo todo. Si hay puerta, sal por ella.',
    crashes: { closedExit },
  },
  rival: {
    name: 'Rival',
    about: 'No choques con tu rival.',
    crashes: { stalk: () => 'Chocaste con una caña.' },
    endings: {
      'puddle won': 'Comiste más que Charco.',
      'puddle full': 'Charco comió más que tú.',
      'puddle bumped': 'Chocaste con Charco.',
      'tusk won': 'Colmillo se noqueó él solito.',
      'tusk charging': 'Colmillo te arrolló.',
      'tusk bumped': 'Chocaste con Colmillo.',
      'magpie won': 'Urraca quedó atrapada en el último callejón.',
      'magpie full': 'Urraca robó demasiada fruta.',
      'magpie bumped': 'Chocaste con Urraca.',
      'hush won': 'Dejaste agotada a Sordina.',
      'hush hunting': 'Sordina te oyó comer y te mordió.',
      'hush bumped': 'Chocaste con Sordina.',
      'flurry won': 'Rodeaste a Nevisca.',
      'flurry full': 'Nevisca se llenó antes.',
      'flurry bumped': 'Chocaste con Nevisca.',
      'king won': 'Le quitaste la última perla al Rey Dragón.',
      'king breathing': 'Te alcanzó el fuego del Rey Dragón.',
      'king charging': 'El Rey Dragón te arrolló.',
      'king hunting': 'El Rey Dragón te oyó comer y te mordió.',
      'king bumped': 'Chocaste con el Rey Dragón.',
    },
  },
  wrap: { name: 'Sin bordes', about: 'Sal por un borde y entra por el otro.' },
  mirror: {
    name: 'Espejo',
    about: 'Una gemela te refleja. Las dos comen, pero sin tocarse.',
    otherSnake: 'Tu gemela',
    crashes: { twin: () => 'Chocaste con tu gemela.' },
  },
  portal: {
    name: 'Portal',
    about: 'Come una fruta y sal por su pareja.',
    clashes: { mirror: 'solo una gemela cruzaría el portal' },
  },
  flip: { name: 'Revés', about: 'Al comer, tu cola pasa a ser tu cabeza.' },
  rush: { name: 'Prisa', about: 'Cada fruta te acelera.' },
  bonus: { name: 'Premio', about: 'Cada cinco frutas sale un sapo. ¡Atrápalo rápido!' },
  statue: {
    name: 'Estatua',
    about: 'Al comer, dejas piedra donde estabas.',
    crashes: { statue: hit('una estatua') },
  },
  walls: { name: 'Muros', about: 'Cada dos frutas aparece un muro.' },
  keys: {
    name: 'Llaves',
    about: 'Busca la llave para abrir el cofre.',
    crashes: { chest: (who) => (who ? `${who} chocó con un cofre cerrado.` : 'El cofre seguía cerrado.') },
  },
  crates: {
    name: 'Cajas',
    about: 'Empuja la caja hasta su marca para sacar la fruta. Si se atasca, reaparece.',
    aboutPlaced: 'Lleva una caja a una marca y saldrá su fruta.',
    clashes: { keys: 'una fruta solo se puede encerrar de una forma' },
    crashes: {
      crate: (who) => (who ? `${who} chocó con una caja atascada.` : 'La caja no tenía adónde ir.'),
    },
  },
  flying: { name: 'Al vuelo', about: 'La fruta revolotea y rebota.' },
  shield: {
    name: 'Escudo',
    about: 'Come la fruta por un lado sin escudo.',
    crashes: { guard: hit('el escudo de la fruta') },
  },
  lace: { name: 'Encaje', about: 'Cuélate por los huecos de tu propio cuerpo.' },
  dark: { name: 'Tinieblas', about: 'Tu luz se apaga. Come para avivarla.' },
  arrows: {
    name: 'Flechas',
    about: 'Cada giro deja una flecha que te hará girar.',
    aboutPlaced: 'Cada flecha te gira una vez y desaparece.',
  },
  poison: { name: 'Veneno', about: 'Un hongo venenoso te hace dar tumbos.' },
  mines: {
    name: 'Minas',
    about: 'Si pasas junto a una mina, se enciende. ¡Aléjate!',
    crashes: {
      mine: hit('una mina'),
      blast: (who) => (who ? `${who} se metió en una explosión.` : 'Te alcanzó una explosión.'),
    },
  },
  tally: {
    name: 'En orden',
    about: 'Come en orden. Con las demás, chocas.',
    crashes: { laterFood: () => 'A esa fruta aún no le tocaba.' },
  },
  bridges: { name: 'Puentes', about: 'Cruza recto por un puente, incluso sobre tu cuerpo.' },
  veil: { name: 'Velo', about: 'Cada fruta te cambia de capa. Cruza la parte tenue.' },
  hedge: {
    name: 'Setos',
    about: 'A tu lado crecen setos, hasta que pasa tu cola.',
    crashes: { hedge: hit('un seto') },
  },
  magnet: { name: 'Imán', about: 'La fruta se acerca a tu cabeza.' },
  lanes: { name: 'Carriles', about: 'Cruza una línea y saldrás en el otro carril.' },
  dice: { name: 'Dado', about: 'Come el dado y luego las frutas que saque.', clashes: { tally: ownServing } },
  burst: {
    name: 'Piñata',
    about: 'La primera fruta estalla en 24.',
    clashes: { tally: ownServing, dice: ownServing },
  },
  gravity: {
    name: 'Gravedad',
    about: 'Caes hasta que alguna parte de ti se apoya en algo.',
    clashes: { wrap: 'la caída no acabaría nunca' },
    crashes: {
      thorns: (who) => (who ? `${who} tocó las espinas.` : 'Tocaste las espinas.'),
      fall: (who) => (who ? `${who} se cayó del tablero.` : 'Te caíste del tablero.'),
    },
  },
  peaceful: {
    name: 'Calma',
    about: 'Nada puede acabar con tu partida.',
    clashes: {
      lace: 'en Calma ya puedes cruzar todo tu cuerpo',
      mines: 'en Calma las explosiones no hacen nada',
    },
  },
};
