import type { ModifierName } from '../../games/snake/modifiers/table.ts';
import type { Words } from '../../games/snake/modifiers/words.ts';
import { befell, ranInto } from './grammar.ts';

const OWN_SERVING = 'エサの出し方がそれぞれ違うためです';
const closedExit = () => '門はまだ閉じていた。';

export const modifierWords: { [Name in ModifierName]: Words<Name> } = {
  placed: { name: 'パズル', about: 'エサを全部食べて、門から出よう。', crashes: { closedExit } },
  course: {
    name: 'コース',
    about: 'エサを全部食べよう。門があれば、そこから出よう。',
    crashes: { closedExit },
  },
  rival: {
    name: 'ライバル',
    about: 'ライバルにぶつからないように。',
    crashes: { stalk: ranInto('竹') },
    endings: {
      'puddle won': 'ポチャンとの食べくらべに勝った。',
      'puddle full': 'ポチャンとの食べくらべに負けた。',
      'puddle bumped': 'ポチャンにぶつかった。',
      'tusk won': 'キバ丸は目を回した。',
      'tusk charging': 'キバ丸にはねられた。',
      'tusk bumped': 'キバ丸にぶつかった。',
      'magpie won': 'カササギを最後の袋小路に追い込んだ。',
      'magpie full': 'カササギにエサを盗まれすぎた。',
      'magpie bumped': 'カササギにぶつかった。',
      'hush won': 'シジマはへとへとになった。',
      'hush hunting': '食べる音を聞かれ、シジマにかまれた。',
      'hush bumped': 'シジマにぶつかった。',
      'flurry won': 'コユキを囲んだ。',
      'flurry full': 'コユキが先におなかいっぱいになった。',
      'flurry bumped': 'コユキにぶつかった。',
      'king won': '竜王の最後の宝珠をうばった。',
      'king breathing': '竜王の炎に焼かれた。',
      'king charging': '竜王にはね飛ばされた。',
      'king hunting': '食べる音を聞かれ、竜王にかまれた。',
      'king bumped': '竜王にぶつかった。',
    },
  },
  wrap: { name: 'ループ', about: '端から出ると、反対側から入ってくる。' },
  walls: { name: '壁', about: 'エサ2個ごとに壁が増える。' },
  rush: { name: '加速', about: '食べるたびに速くなる。' },
  flying: { name: 'ひらひら', about: 'エサが飛び回り、はね返る。' },
  arrows: {
    name: '矢印',
    about: '曲がった場所に矢印が残り、ふむと曲がる。',
    aboutPlaced: '矢印はふむと曲がり、一度で消える。',
  },
  lace: { name: 'すきま', about: '自分の体のすきまを通り抜けられる。' },
  flip: { name: '反転', about: '食べると頭としっぽが入れかわる。' },
  bridges: { name: '橋', about: '橋の上はまっすぐ進む。自分の体もまたげる。' },
  crates: {
    name: '木箱',
    about: '木箱を目印まで押すとエサが出る。動かせなくなったら置き直し。',
    aboutPlaced: '木箱をどれかの目印まで押すとエサが出る。',
    clashes: { keys: 'エサを閉じ込める方法は1つだけだからです' },
    crashes: { crate: (who) => (who ? ranInto('動かない木箱')(who) : '木箱の先がふさがっていた。') },
  },
  poison: { name: '毒キノコ', about: 'キノコを食べるとふらつく。' },
  hedge: {
    name: '生け垣',
    about: '体の横に生け垣が生え、しっぽが過ぎると消える。',
    crashes: { hedge: ranInto('生け垣') },
  },
  shield: { name: '盾', about: '盾のない側からエサを食べよう。', crashes: { guard: ranInto('エサの盾') } },
  lanes: { name: 'レーン', about: '線を越えると、もう一方のレーンに出る。' },
  bonus: { name: 'ボーナス', about: 'エサ5個ごとにカエルが出る。急いでつかまえよう。' },
  statue: {
    name: '石像',
    about: '食べると、体のあった場所に石が残る。',
    crashes: { statue: ranInto('石像') },
  },
  mirror: {
    name: '鏡',
    about: '分身が鏡写しに動く。どちらが食べてもいいが、接触は禁物。',
    otherSnake: '分身',
    crashes: { twin: () => '分身とぶつかった。' },
  },
  tally: {
    name: '順番',
    about: '番号順に食べよう。まだのエサにはぶつかる。',
    crashes: { laterFood: () => 'そのエサの番ではなかった。' },
  },
  veil: { name: 'うすぎぬ', about: '食べるたびに層が変わる。うすい部分は横切れる。' },
  keys: {
    name: 'カギ',
    about: 'カギを拾って宝箱を開けよう。',
    crashes: { chest: (who) => (who ? ranInto('閉じた宝箱')(who) : '宝箱にはまだカギがかかっていた。') },
  },
  mines: {
    name: '地雷',
    about: 'そばを通ると火がつく。すぐ逃げよう！',
    crashes: { mine: ranInto('地雷'), blast: befell('爆発に巻き込まれた。') },
  },
  dark: { name: '暗やみ', about: '明かりがだんだん消える。食べると元どおり。' },
  portal: {
    name: 'ワープ',
    about: 'エサを食べると、対になるエサから出てくる。',
    clashes: { mirror: '片方のヘビしかワープできないためです' },
  },
  magnet: { name: '磁石', about: 'エサが頭に引き寄せられる。' },
  dice: {
    name: 'サイコロ',
    about: 'サイコロを食べると、目の数だけエサが出る。',
    clashes: { tally: OWN_SERVING },
  },
  burst: {
    name: 'くす玉',
    about: '最初のエサがはじけて24個になる。',
    clashes: { tally: OWN_SERVING, dice: OWN_SERVING },
  },
  gravity: {
    name: '重力',
    about: '体のどこかが支えられるまで落ちる。',
    clashes: { wrap: 'いつまでも落ち続けてしまうためです' },
    crashes: { thorns: befell('トゲにさわった。'), fall: befell('盤の外へ落ちた。') },
  },
  peaceful: {
    name: 'のんびり',
    about: '何があってもゲームオーバーにならない。',
    clashes: {
      lace: '「のんびり」では体のどこでも横切れるためです',
      mines: '「のんびり」では爆発が効かないためです',
    },
  },
};
