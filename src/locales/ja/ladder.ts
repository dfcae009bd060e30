import type { ladderWords as ladderEnglish } from '../../games/snake/duel/ladder/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';

export const ladderWords: typeof ladderEnglish = {
  title: '勝ち抜き戦',
  about: '勝つたびに次のライバルが現れます。',
  climb: '勝ち抜き戦に挑む',
  beaten: (beaten, all) => `勝ち抜き数：${number(beaten)} / ${number(all)}`,
  tag: (beaten, all) => `勝ち抜き ${number(beaten)}/${number(all)}`,
  next: (name) => `次は${name}`,
  top: 'すべてのライバルを勝ち抜きました。',
  beatFirst: (name) => `まずは${name}に勝とう。`,
  noSuchRival: (text, all) => `${quoted(text)}というライバルはいません。番号は1〜${all}です。`,
  rivals: {
    sprout: { name: 'ふたば', habit: '生まれたて。何かにつきあたるまで、ひたすらまっすぐ。' },
    whirl: { name: 'うずまき', habit: 'すきあらば右へ曲がり、自分でぐるぐる巻きになる。' },
    dumpling: { name: 'おだんご', habit: '間に合わなくても、いちばん近いエサへのそのそ向かう。' },
    ivy: { name: 'ツタ', habit: '壁ぎわが大好き。広い場所はゆずってくれる。' },
    echo: { name: 'こだま', habit: '遠くからこちらの動きをまねる。さて、どこへ誘おう？' },
    tiger: { name: 'トラ', habit: 'あとさき考えず、いきなり頭めがけて突っ込んでくる。' },
    judge: { name: 'お奉行', habit: 'まん中に陣取ってお裁き開始。一手一手を吟味する。' },
    dragon: { name: '竜', habit: '先の先まで読むが、相打ちは誇りが許さない。先によけるのは向こうだ。' },
  },
};
