import type { backupWords as backupEnglish } from '../../shell/backup/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { linkWords as linkEnglish } from '../../shell/links/words.ts';
import type { menuWords as menuEnglish } from '../../shell/menu/words.ts';
import type { saveWords as saveEnglish } from '../../shell/saves/words.ts';
import type { settingsWords as settingsEnglish } from '../../shell/settings/words.ts';
import type { uiWords as uiEnglish } from '../../shell/ui/words.ts';

export const uiWords: typeof uiEnglish = {
  close: 'Fechar',
  cancel: 'Cancelar',
  working: 'Repassando a partida…',
  spoken: (title, cause, score) =>
    `${title.endsWith('!') ? title : `${title}.`} ${cause} Pontos: ${number(score)}.`,
  paused: 'Pausado',
  resume: 'Continuar',
  newBest: 'Novo recorde!',
  playAgain: 'De novo',
  share: 'Enviar',
  problem: {
    title: 'Não deu para abrir',
    reload: 'Recarregar',
    oldBrowser:
      'Este navegador é antigo demais: o Papercoil precisa de pelo menos iOS 16.4, Chrome 111 ou Firefox 121. Atualize-o ou abra o link em outro.',
    unexpected: (detail) => `Algo deu errado ao abrir. (${detail})`,
  },
  sharing: {
    link: 'Link',
    copy: 'Copiar',
    copied: 'Copiado',
    copyByHand: 'Este navegador não deixa copiar. Selecione o texto e copie manualmente.',
    picture: 'Imagem',
    failed: 'O menu de compartilhar não abriu, então o arquivo não foi salvo nem enviado.',
    download: 'Baixar',
  },
  storage: {
    failed: (cause) =>
      cause === 'QuotaExceededError'
        ? 'O aparelho está sem espaço, então nada foi alterado. Libere um pouco e tente de novo.'
        : `O navegador não deixou o Papercoil usar o armazenamento, então nada foi alterado. (${cause})`,
    retry: 'Tentar de novo',
  },
};

export const menuWords: typeof menuEnglish = {
  play: 'Jogar',
  continue: 'Continuar',
  records: 'Recordes',
  showMore: 'Ver mais',
  more: 'Mais',
  backup: 'Backup',
  openLink: 'Abrir um link',
  install: {
    title: 'Instalar',
    why: 'Coloque o Papercoil na tela inicial e jogue em tela cheia, sem internet.',
    needsHttps: 'Este endereço não é HTTPS: aqui dá para jogar, mas não para instalar. Em um endereço HTTPS:',
    ownStorage:
      'O app instalado começa sem recordes. Copie os seus agora e cole lá, em Menu > Mais > Abrir um link.',
    copyProgress: 'Copiar meu progresso',
    iosSteps: [
      'Toque em Compartilhar, na barra do navegador.',
      'Escolha Adicionar à Tela de Início.',
      'Procure o Papercoil lá e abra uma vez com internet.',
    ],
    otherSteps: [
      'Abra o menu do navegador.',
      'Escolha Instalar ou Adicionar à tela inicial.',
      'Procure o Papercoil lá e abra uma vez com internet.',
    ],
  },
};

export const settingsWords: typeof settingsEnglish = {
  title: 'Ajustes',
  volume: 'Volume',
  music: 'Música',
  musicPlays: 'Onde a música toca',
  inGamesWithTunes: 'Jornada, Enigmas e Velho General',
  inEveryGame: 'Em todos os jogos',
  percent: (percent) => `${percent}%`,
  vibration: 'Vibração',
  on: 'Sim',
  off: 'Não',
  language: 'Idioma',
  languageMissing: (language) =>
    `O idioma ${language} ainda não está neste aparelho. Conecte-se à internet e escolha de novo.`,
  keys: 'Teclas',
  pressAKey: 'Aperte uma tecla',
  resetKeys: 'Restaurar teclas',
  motion: 'Animação',
  motions: { system: 'Auto', reduced: 'Reduzida', full: 'Completa' },
  automatic: 'Automático',
};

export const saveWords: typeof saveEnglish = {
  none: 'Nada pendente. Uma partida deixada pela metade fica guardada aqui.',
  wentOn: 'Essa partida continuou ou terminou em outra aba.',
  drop: 'Descartar',
  dropIt: (title, details) => `Descartar ${title} (${details.join(', ')})? Não dá para recuperar depois.`,
  unread: 'Não deu para ler suas partidas salvas agora, então esta é nova. As outras seguem em Continuar.',
  installKeeps: 'O Safari pode apagar seu progresso. Instale o jogo para protegê-lo.',
};

export const backupWords: typeof backupEnglish = {
  why: 'Um só arquivo guarda seus recordes, partidas e ajustes. Ao importar, ele se junta ao que já está aqui, e fica o melhor de cada um.',
  export: 'Exportar',
  import: 'Importar',
  merged: 'O backup foi combinado com seus recordes.',
  tooLarge: (mb) => `Um backup pode ter até ${mb} MB, e este é maior.`,
  empty: 'O arquivo está vazio, então nada foi importado.',
  foreign: 'Isto não é um backup do Papercoil.',
  cutOff: 'O backup está cortado ou com linhas faltando, então nada foi importado. Copie o texto inteiro.',
  several: 'Há mais de um backup aqui, então nada foi importado. Importe um de cada vez.',
  altered: 'O backup foi alterado depois de exportado, então nada foi importado.',
  newer: 'O backup é de uma versão mais nova do Papercoil. Conecte-se para atualizar e tente de novo.',
};

export const linkWords: typeof linkEnglish = {
  misspelt: (name, meant) => `Os links não têm a opção ${quoted(name)}. Você quis dizer ${quoted(meant)}?`,
  elsewhere: (name, screen) => `A opção ${quoted(name)} é de #/${screen} e não vale neste link.`,
  notAnOption: (text, names) =>
    `No link, ${quoted(text)} não é uma opção. Escreva nome=valor, com um destes nomes: ${names.join(', ')}.`,
  open: {
    label: 'Cole um link ou um backup',
    open: 'Abrir',
    nothing: (text) => `Não há link nem backup do Papercoil em ${quoted(text)}.`,
  },
  badCode: {
    missing: 'Este link veio sem código. Talvez tenha sido cortado.',
    cutOff: 'Este link está cortado. Peça o link inteiro.',
    altered: 'Este link foi alterado ou danificado e não pode ser aberto.',
    newer:
      'Este link é de uma versão mais nova do Papercoil. Conecte-se, e ele abre assim que o jogo for atualizado.',
    tooLong: (kb) => `É longo demais para um link, cujo código pode ter até ${kb} kB.`,
    tooLarge: (mb) => `É grande demais para um link, que descompactado pode ter até ${mb} MB.`,
  },
};
