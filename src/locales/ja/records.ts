import type { achievementWords as achievementEnglish } from '../../games/snake/achievements/words.ts';
import type { recordWords as recordEnglish } from '../../games/snake/records/words.ts';
import { duration, number } from '../../shell/i18n/format.ts';

export const recordWords: typeof recordEnglish = {
  none: '最後までプレイすると、ここに残ります。',
  runs: 'プレイ',
  foods: 'エサ',
  wins: 'クリア',
  time: '時間（分）',
  achievementRules: '巻き戻し・CPU・「のんびり」のプレイは対象外です。',
  recent: '最近のプレイ',
  chart: (scores) => `最近のスコア（古い順）：${scores.map(number).join('、')}`,
  bests: 'ベスト',
  split: (foods, ms) => `${foods}個 ${duration(ms)}`,
  achievements: (earned, all) => `実績 ${earned} / ${all}`,
};

export const achievementWords: typeof achievementEnglish = {
  firstBite: { name: 'いただきます', about: 'エサを1個食べる。' },
  peckish: { name: '腹八分目', about: '1プレイでエサを25個食べる。' },
  hungry: { name: '食いしんぼう', about: '1プレイでエサを50個食べる。' },
  ravenous: { name: 'うわばみ', about: '1プレイでエサを100個食べる。' },
  halfMoon: { name: '半月', about: '「中」以上の盤面を半分埋める。' },
  fullHouse: { name: '満員御礼', about: '盤面を埋めつくす。' },
  fullMoon: { name: '満月', about: '「小」以上の盤面を埋めつくす。' },
  swift: { name: '疾風', about: '「はやい」以上の速さでエサを25個食べる。' },
  blur: { name: '電光石火', about: '最高の速さでエサを25個食べる。' },
  sprinter: { name: '早食い', about: '1個ずつ出るエサを、1分以内に25個食べる。' },
  marathon: { name: '長蛇の道のり', about: '10分間生き残り、エサを50個食べる。' },
  fewCuts: { name: '蛇足なし', about: 'エサを20個以上食べ、曲がる回数を5個あたり9回未満で終える。' },
  oneWay: { name: 'とぐろ', about: '同じ向きにだけ曲がって、エサを10個食べる。' },
  fasting: { name: '食わねど高楊枝', about: '何も食べずに300歩進む。' },
  twoHeaded: { name: '双頭のヘビ', about: '「反転」でエサを30個食べる。' },
  medley: { name: '全部のせ', about: 'アレンジを3つ以上つけて、エサを25個食べる。' },
  ghostHunter: { name: 'おばけ退治', about: 'エサを10個以上食べたゴーストに勝つ。' },
  regular: { name: 'ヘビーユーザー', about: '100回プレイする。' },
  orchard: { name: '果樹園', about: 'エサを合計1,000個食べる。' },
  harvest: { name: '大豊作', about: 'エサを合計10,000個食べる。' },
  firstSeal: { name: 'はじめてのハンコ', about: 'パズルを1問解く。' },
  fullPack: { name: '十問十答', about: '1つのパックのパズルをすべて解く。' },
  goldsmith: { name: '太鼓判', about: '金のハンコを25個集める。' },
  sevenDays: { name: '皆勤賞', about: '日替わりパズルを7日続けて解く。' },
  allEighty: { name: '庭から雲の上まで', about: '80問すべてのパズルを解く。' },
  journeysEnd: { name: '登竜門', about: '冒険の最後のステージをクリアする。' },
  everyStar: { name: '満天の星', about: '冒険の全36ステージで星を3つとる。' },
};
