import type { backupWords as backupEnglish } from '../../shell/backup/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { linkWords as linkEnglish } from '../../shell/links/words.ts';
import type { menuWords as menuEnglish } from '../../shell/menu/words.ts';
import type { saveWords as saveEnglish } from '../../shell/saves/words.ts';
import type { settingsWords as settingsEnglish } from '../../shell/settings/words.ts';
import type { uiWords as uiEnglish } from '../../shell/ui/words.ts';

export const uiWords: typeof uiEnglish = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  working: 'Repasando la partida…',
  spoken: (title, cause, score) =>
    `${title.endsWith('!') ? title : `${title}.`} ${cause} Puntos: ${number(score)}.`,
  paused: 'En pausa',
  resume: 'Seguir',
  newBest: '¡Nuevo récord!',
  playAgain: 'Otra vez',
  share: 'Compartir',
  problem: {
    title: 'No se puede abrir',
    reload: 'Recargar',
    oldBrowser:
      'Este navegador es demasiado antiguo: Papercoil necesita al menos iOS 16.4, Chrome 111 o Firefox 121. Actualízalo o abre el enlace en otro.',
    unexpected: (detail) => `Algo falló al abrirlo. (${detail})`,
  },
  sharing: {
    link: 'Enlace',
    copy: 'Copiar',
    copied: 'Copiado',
    copyByHand: 'Este navegador no permite copiar. Selecciona el texto y cópialo tú.',
    picture: 'Imagen',
    failed: 'El menú de compartir no se abrió, así que el archivo no se guardó ni se envió.',
    download: 'Descargar',
  },
  storage: {
    failed: (cause) =>
      cause === 'QuotaExceededError'
        ? 'No queda espacio en el dispositivo, así que no se cambió nada. Libera un poco y vuelve a intentarlo.'
        : `El navegador no dejó a Papercoil usar su almacenamiento, así que no se cambió nada. (${cause})`,
    retry: 'Reintentar',
  },
};

export const menuWords: typeof menuEnglish = {
  play: 'Jugar',
  continue: 'Continuar',
  records: 'Récords',
  showMore: 'Ver más',
  more: 'Más',
  backup: 'Copia de seguridad',
  openLink: 'Abrir un enlace',
  install: {
    title: 'Instalar',
    why: 'Pon Papercoil en tu pantalla de inicio y juega a pantalla completa, sin conexión.',
    needsHttps:
      'Esta dirección no es HTTPS: aquí puedes jugar, pero no instalar el juego. Desde una dirección HTTPS:',
    ownStorage:
      'La app instalada empieza sin récords. Copia los tuyos ahora y pégalos allí, en Menú > Más > Abrir un enlace.',
    copyProgress: 'Copiar mi progreso',
    iosSteps: [
      'Toca Compartir en la barra del navegador.',
      'Elige Añadir a pantalla de inicio (o Agregar a Inicio).',
      'Busca allí Papercoil y ábrelo una vez con conexión.',
    ],
    otherSteps: [
      'Abre el menú del navegador.',
      'Elige Instalar o Añadir a pantalla de inicio.',
      'Busca allí Papercoil y ábrelo una vez con conexión.',
    ],
  },
};

export const settingsWords: typeof settingsEnglish = {
  title: 'Ajustes',
  volume: 'Volumen',
  music: 'Música',
  musicPlays: 'Dónde suena la música',
  inGamesWithTunes: 'Viaje, Puzles y Viejo General',
  inEveryGame: 'En todos los juegos',
  percent: (percent) => `${percent}%`,
  vibration: 'Vibración',
  on: 'Sí',
  off: 'No',
  language: 'Idioma',
  languageMissing: (language) =>
    `El idioma ${language} aún no está en este dispositivo. Conéctate a internet y vuelve a elegirlo.`,
  keys: 'Teclas',
  pressAKey: 'Pulsa una tecla',
  resetKeys: 'Restablecer teclas',
  motion: 'Animación',
  motions: { system: 'Auto', reduced: 'Reducida', full: 'Completa' },
  automatic: 'Automático',
};

export const saveWords: typeof saveEnglish = {
  none: 'No hay nada pendiente. Si dejas una partida a medias, te espera aquí.',
  wentOn: 'Esa partida siguió o terminó en otra pestaña.',
  drop: 'Descartar',
  dropIt: (title, details) => `¿Descartar ${title} (${details.join(', ')})? No se podrá recuperar.`,
  unread: 'No se pudieron leer tus partidas guardadas, así que esta es nueva. Las demás siguen en Continuar.',
  installKeeps: 'Safari puede borrar tu progreso. Instala el juego para protegerlo.',
};

export const backupWords: typeof backupEnglish = {
  why: 'Un solo archivo guarda tus récords, partidas y ajustes. Al importarlo, se combina con lo que hay aquí y se conserva lo mejor de cada lado.',
  export: 'Exportar',
  import: 'Importar',
  merged: 'La copia se combinó con tus récords.',
  tooLarge: (mb) => `Una copia puede ocupar hasta ${mb} MB, y esta ocupa más.`,
  empty: 'El archivo está vacío, así que no se importó nada.',
  foreign: 'Esto no es una copia de seguridad de Papercoil.',
  cutOff: 'La copia está cortada o le faltan líneas, así que no se importó nada. Cópiala entera.',
  several: 'Aquí hay más de una copia, así que no se importó nada. Impórtalas de una en una.',
  altered: 'La copia se modificó después de exportarla, así que no se importó nada.',
  newer:
    'La copia es de una versión más reciente de Papercoil. Conéctate para actualizar y vuelve a intentarlo.',
};

export const linkWords: typeof linkEnglish = {
  misspelt: (name, meant) =>
    `Los enlaces no tienen la opción ${quoted(name)}. ¿Querías decir ${quoted(meant)}?`,
  elsewhere: (name, screen) => `La opción ${quoted(name)} es de #/${screen} y no sirve en este enlace.`,
  notAnOption: (text, names) =>
    `En el enlace, ${quoted(text)} no es una opción. Escribe nombre=valor, con uno de estos nombres: ${names.join(', ')}.`,
  open: {
    label: 'Pega un enlace o una copia de seguridad',
    open: 'Abrir',
    nothing: (text) => `En ${quoted(text)} no hay ningún enlace ni copia de Papercoil.`,
  },
  badCode: {
    missing: 'Este enlace no trae ningún código. Puede que esté cortado.',
    cutOff: 'Este enlace está cortado. Pide que te lo envíen entero.',
    altered: 'Este enlace está modificado o dañado, y no se puede abrir.',
    newer:
      'Este enlace es de una versión más reciente de Papercoil. Conéctate y se abrirá cuando el juego se actualice.',
    tooLong: (kb) => `Es demasiado largo para un enlace, cuyo código puede ocupar hasta ${kb} kB.`,
    tooLarge: (mb) => `Es demasiado grande para un enlace, que descomprimido puede ocupar hasta ${mb} MB.`,
  },
};
