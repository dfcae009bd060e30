import type { backupWords as backupEnglish } from '../../shell/backup/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { linkWords as linkEnglish } from '../../shell/links/words.ts';
import type { menuWords as menuEnglish } from '../../shell/menu/words.ts';
import type { saveWords as saveEnglish } from '../../shell/saves/words.ts';
import type { settingsWords as settingsEnglish } from '../../shell/settings/words.ts';
import type { uiWords as uiEnglish } from '../../shell/ui/words.ts';

export const uiWords: typeof uiEnglish = {
  close: 'Закрыть',
  cancel: 'Отмена',
  working: 'Прокручиваем партию…',
  spoken: (title, cause, score) =>
    `${title.endsWith('!') ? title : `${title}.`} ${cause} Счёт: ${number(score)}.`,
  paused: 'Пауза',
  resume: 'Продолжить',
  newBest: 'Новый рекорд!',
  playAgain: 'Ещё раз',
  share: 'Поделиться',
  problem: {
    title: 'Не открывается',
    reload: 'Обновить',
    oldBrowser:
      'Этот браузер устарел. Игре нужны iOS 16.4, Chrome 111, Firefox 121 или новее. Обновите его или откройте ссылку в другом.',
    unexpected: (detail) => `При открытии что-то пошло не так. (${detail})`,
  },
  sharing: {
    link: 'Ссылка',
    copy: 'Копировать',
    copied: 'Скопировано',
    copyByHand: 'Этот браузер не даёт копировать. Выделите текст и скопируйте его сами.',
    picture: 'Картинка',
    failed: 'Меню «Поделиться» не открылось, поэтому файл не сохранён и не отправлен.',
    download: 'Скачать',
  },
  storage: {
    failed: (cause) =>
      cause === 'QuotaExceededError'
        ? 'На устройстве нет места, поэтому ничего не изменилось. Освободите место и повторите.'
        : `Браузер не дал игре доступ к хранилищу, поэтому ничего не изменилось. (${cause})`,
    retry: 'Повторить',
  },
};

export const menuWords: typeof menuEnglish = {
  play: 'Играть',
  continue: 'Продолжить',
  records: 'Рекорды',
  showMore: 'Показать ещё',
  more: 'Ещё',
  backup: 'Резервная копия',
  openLink: 'Открыть ссылку',
  install: {
    title: 'Установить',
    why: 'Добавьте игру на главный экран, и она будет работать во весь экран и без сети.',
    needsHttps: 'Это не HTTPS-адрес: играть здесь можно, а установить игру нельзя. На HTTPS-адресе:',
    ownStorage:
      'В установленной игре рекордов сначала не будет. Скопируйте их сейчас и вставьте там: Меню > Ещё > Открыть ссылку.',
    copyProgress: 'Скопировать прогресс',
    iosSteps: [
      'Нажмите «Поделиться» на панели браузера.',
      'Выберите «На экран „Домой“».',
      'Найдите там игру и один раз откройте её, пока есть сеть.',
    ],
    otherSteps: [
      'Откройте меню браузера.',
      'Выберите «Установить» или «Добавить на главный экран».',
      'Найдите там игру и один раз откройте её, пока есть сеть.',
    ],
  },
};

export const settingsWords: typeof settingsEnglish = {
  title: 'Настройки',
  volume: 'Громкость',
  music: 'Музыка',
  musicPlays: 'Где звучит музыка',
  inGamesWithTunes: 'Путешествие, Задачи, Старый генерал',
  inEveryGame: 'Во всех играх',
  percent: (percent) => `${percent}%`,
  vibration: 'Вибрация',
  on: 'Вкл.',
  off: 'Выкл.',
  language: 'Язык',
  languageMissing: (language) =>
    `Языка «${language}» на устройстве пока нет. Подключитесь к интернету и выберите его снова.`,
  keys: 'Клавиши',
  pressAKey: 'Нажмите клавишу',
  resetKeys: 'Сбросить клавиши',
  motion: 'Анимация',
  motions: { system: 'Авто', reduced: 'Меньше', full: 'Полная' },
  automatic: 'Авто',
};

export const saveWords: typeof saveEnglish = {
  none: 'Пока пусто. Здесь хранятся игры, которые вы не закончили.',
  wentOn: 'Эту игру уже продолжили или закончили в другой вкладке.',
  drop: 'Удалить',
  dropIt: (title, details) => `Удалить игру «${title}» (${details.join(', ')})? Вернуть её будет нельзя.`,
  unread: 'Сохранения сейчас не читаются, поэтому началась новая игра. Они остались в разделе «Продолжить».',
  installKeeps: 'Safari может стереть прогресс. Установите игру, чтобы его сберечь.',
};

export const backupWords: typeof backupEnglish = {
  why: 'Рекорды, партии и настройки хранятся в одном файле. При импорте он объединяется с тем, что уже есть, и остаются лучшие результаты.',
  export: 'Экспорт',
  import: 'Импорт',
  merged: 'Копия объединена с вашими рекордами.',
  tooLarge: (mb) => `Резервная копия может занимать до ${mb} МБ, а эта больше.`,
  empty: 'Файл пуст, импортировать нечего.',
  foreign: 'Это не резервная копия «Бумажного змея».',
  cutOff: 'Копия обрезана или в ней не хватает строк, поэтому импорт не выполнен. Скопируйте её целиком.',
  several: 'Здесь несколько копий, поэтому импорт не выполнен. Импортируйте их по одной.',
  altered: 'Копию изменили после экспорта, поэтому импорт не выполнен.',
  newer: 'Эта копия из более новой версии игры. Подключитесь к сети, чтобы игра обновилась, и повторите.',
};

export const linkWords: typeof linkEnglish = {
  misspelt: (name, meant) => `В ссылках нет параметра ${quoted(name)}. Может быть, ${quoted(meant)}?`,
  elsewhere: (name, screen) =>
    `Параметр ${quoted(name)} относится к #/${screen} и в этой ссылке ничего не значит.`,
  notAnOption: (text, names) =>
    `${quoted(text)} в ссылке — не параметр. Пишите имя=значение. Возможные имена: ${names.join(', ')}.`,
  open: {
    label: 'Вставьте ссылку или резервную копию',
    open: 'Открыть',
    nothing: (text) => `В тексте ${quoted(text)} нет ни ссылки на игру, ни резервной копии.`,
  },
  badCode: {
    missing: 'В ссылке нет кода. Возможно, она обрезана.',
    cutOff: 'Ссылка обрезана. Попросите прислать её целиком.',
    altered: 'Ссылка изменена или повреждена, открыть её нельзя.',
    newer: 'Эта ссылка из более новой версии игры. Подключитесь к сети: игра обновится, и ссылка откроется.',
    tooLong: (kb) => `Слишком длинно для ссылки: её код может занимать до ${kb} кБ.`,
    tooLarge: (mb) => `Слишком много для ссылки: после распаковки она может занимать до ${mb} МБ.`,
  },
};
