import type { endingWords as endingEnglish } from '../../games/snake/journey/ending/words.ts';
import type { journeyWords as journeyEnglish } from '../../games/snake/journey/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const journeyWords: typeof journeyEnglish = {
  title: '冒険',
  about: '川から天まで',
  upNext: (level) => `次：${level}`,
  chapter: (chapter) => `第${chapter}章`,
  chapters: {
    river: 'ハスの川',
    bamboo: '竹の林',
    town: 'ちょうちんの町',
    caves: 'こだまの洞窟',
    peaks: '雲の峰',
    sky: '天の宮殿',
  },
  level: (level, name) => `${level}. ${name}`,
  won: (won, levels) => `クリア ${won}/${levels}`,
  locked: '未開放',
  stars: (earned, most) => `星 ${earned}/${most}`,
  play: (level) => `ステージ${level}へ`,
  finished: '全ステージをクリアし、星もすべて集めました。',
  next: '次のステージ',
  map: 'マップ',
  seeEnding: 'エンディング',
  rewoundWin: {
    level: '巻き戻したので星はもらえませんが、次のステージに進めます。',
    ending: '巻き戻したので星はもらえませんが、エンディングは見られます。',
  },
  price: (stars) => `星${number(stars)}個`,
  priceOfEnd: (level) => `ステージ${level}`,
  starsToGo: (stars) => `次のごほうびまで星${number(stars)}個`,
  atTheEnd: '全クリアのごほうび',
  newReward: { pattern: '新しいヘビ！', fruit: '新しいエサ！' },
  wear: { pattern: '着がえる', fruit: '使う' },
  worn: '使用中',
  endingLocked: (last) => `エンディングはまだ見られません。先にステージ${last}をクリアしてください。`,
  noSuchLevel: (asked, last) => `「${asked}」というステージはありません。冒険のステージは1〜${last}です。`,
  stillLocked: (level) => `ステージ${level}はまだ遊べません。先にステージ${level - 1}をクリアしてください。`,
};

export const endingWords: typeof endingEnglish = {
  title: '冒険の終わり',
  picture: '川と町と峰々のはるか上で、翡翠の竜が月と火炎宝珠のまわりを舞っている。',
  headline: 'ついに、竜に',
  story:
    'はじまりは、ハスの川に浮かぶ赤い紙きれだった。今夜、六匹のライバルが見上げるこの空は、きみのものだ。',
  stars: '星',
  looks: 'きせかえ',
  share: (part, whole) => `${number(part)}/${number(whole)}`,
  starsLeft: (stars) => `残りの星は${number(stars)}個`,
};
