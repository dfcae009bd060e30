import type { journeyLevelWords as english } from '../../games/snake/journey/chapters/words.ts';

export const journeyLevelWords: typeof english = {
  firstBite: { name: '第一口', lesson: '早点转弯，走近路。' },
  steppingStones: { name: '踏脚石', lesson: '在石头前等待也算步数。' },
  roundTheBend: {
    name: '河湾',
    lesson: '穿过边缘，一步就到对岸。',
  },
  orchard: {
    name: '果园',
    lesson: '三个果子一起来：想好顺序。',
  },
  toadPond: {
    name: '蟾蜍塘',
    lesson: '金蟾加分，但星星看步数。',
  },
  rapids: { name: '急流', lesson: '每吃一口，水流更急。' },
  newShoots: { name: '新笋', lesson: '先看清，再转弯。' },
  butterflies: { name: '蝴蝶', lesson: '去果子将要到的地方。' },
  toadstools: { name: '毒蘑菇', lesson: '下口之前看清形状。' },
  headsOrTails: {
    name: '首尾难分',
    lesson: '看好尾巴：它马上要带路。',
  },
  basketWeave: {
    name: '编竹篮',
    lesson: '穿过自己的空隙，少走几步。',
  },
  thicket: {
    name: '密林',
    lesson: '竹林合拢时，从边缘离开。',
  },
  locksmith: { name: '锁匠', lesson: '先拿钥匙，再开宝箱。' },
  porter: { name: '挑夫', lesson: '绕到箱子后面再推。' },
  gatekeepers: { name: '门神', lesson: '远远就选好入口。' },
  moonGates: { name: '月洞门', lesson: '进去之前先看出口。' },
  shadowPlay: { name: '皮影戏', lesson: '哪个头近就用哪个。' },
  nightMarket: {
    name: '夜市',
    lesson: '两把钥匙，两只宝箱，几条窄巷。',
  },
  candle: { name: '一支蜡烛', lesson: '趁着有光，记住山洞。' },
  stoneArmy: { name: '石俑', lesson: '直着吃，留下整齐的墙。' },
  echoes: {
    name: '回声',
    lesson: '躲开旧的弯，或者顺着它走。',
  },
  firecrackers: { name: '爆竹', lesson: '点燃引线，别停下。' },
  bats: { name: '蝙蝠', lesson: '跟着移动的光走。' },
  quarry: {
    name: '采石场',
    lesson: '每条边都能绕到箱子后面。',
  },
  switchbacks: { name: '盘山路', lesson: '给回程留一条道。' },
  cloudSteps: {
    name: '云梯',
    lesson: '钻出传送门，再穿过边缘。',
  },
  frozenLake: { name: '冰湖', lesson: '两条蛇都要避开毒菇。' },
  avalanche: {
    name: '雪崩',
    lesson: '石头更多，速度更快，空间更小。',
  },
  temple: {
    name: '古寺',
    lesson: '穿过自己，绕到敞开的一侧。',
  },
  dragonGate: { name: '龙门', lesson: '冒着烟花取回每把钥匙。' },
  cloudGate: { name: '南天门', lesson: '出发之前先想好路线。' },
  peachGarden: { name: '蟠桃园', lesson: '出发之前先想好路线。' },
  magpieBridge: { name: '鹊桥', lesson: '出发之前先想好路线。' },
  silkLoom: { name: '织女机', lesson: '出发之前先想好路线。' },
  pearl: { name: '龙珠', lesson: '出发之前先想好路线。' },
  dragonKing: { name: '龙王', lesson: '出发之前先想好路线。' },
};
