import type { rivalWords as english } from '../../games/snake/journey/rivals/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const rivalWords: typeof english = {
  puddle: {
    name: 'ポチャン',
    greeting: '遠足だぁ。ひと口ごとに、ひと休みっと',
    beaten: 'もうないのぉ？まばたきしただけなのに',
    gloat: 'ごちそうさまぁ。次も起こしてねぇ',
    goal: (meals) => `ポチャンより先に${number(meals)}個食べよう`,
    status: ([mine, theirs]) => `きみ ${number(mine)} · ポチャン ${number(theirs)}`,
  },
  tusk: {
    name: 'キバ丸',
    greeting: 'どけどけぃ！おれは止まらねえぞ',
    beaten: 'だれだ、こんな所に植えたのは！',
    gloat: '今ふんだの、小枝か？おまえか？',
    goal: (stalks) => `キバ丸に竹を${number(stalks)}本折らせよう`,
    status: ([broken], [stalks]) => `竹 ${number(broken)}/${number(stalks)}`,
  },
  magpie: {
    name: 'カササギ',
    greeting: 'あら、何を見てるの？それ、いただくわ',
    beaten: '最初からいらなかったのね！',
    gloat: 'ひとの物って、どうしてこうおいしいのかしら',
    goal: (traps) => `カササギを${number(traps)}か所の袋小路へ誘おう`,
    status: ([sprung, stolen], [traps, loot]) =>
      `ワナ ${number(sprung)}/${number(traps)} · 被害 ${number(stolen)}/${number(loot)}`,
  },
  hush: {
    name: 'シジマ',
    greeting: '姿は見えない…でも、かむ音は聞こえる',
    beaten: 'あっちへ、こっちへ…もう寝かせて',
    gloat: '…食事は、お静かに',
    goal: () => 'シジマを飛び回らせて疲れさせよう',
    status: ([flown], [most]) => `シジマの疲れ ${number(Math.floor((100 * flown) / most))}%`,
  },
  flurry: {
    name: 'コユキ',
    greeting: 'じっとしてたら、見えないもん',
    beaten: 'えっ、ずっと見えてたの？',
    gloat: '雪はだれにもつかまらないよーだ',
    goal: (rings) => `コユキを${number(rings)}回囲もう`,
    status: ([caught, eaten], [rings, meals]) =>
      `囲み ${number(caught)}/${number(rings)} · コユキ ${number(eaten)}/${number(meals)}`,
  },
  king: {
    name: '竜王',
    greeting: '弟子どもが世話になった。次はわしが相手じゃ',
    beaten: '持ってゆけ、小さき者よ。天は竜二匹にも広い',
    gloat: 'ひと皮むけたら、また登ってまいれ',
    goal: (pearls) => `竜王から宝珠を${number(pearls)}個うばおう`,
    status: ([taken], [pearls]) => `宝珠 ${number(taken)}/${number(pearls)}`,
  },
};
