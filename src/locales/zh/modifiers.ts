import type { ModifierName } from '../../games/snake/modifiers/table.ts';
import type { Words } from '../../games/snake/modifiers/words.ts';

export const modifierWords: { [Name in ModifierName]: Words<Name> } = {
  placed: { name: '谜题', about: '吃完所有果子，再从门离开。', crashes: { closedExit: () => '门还关着。' } },
  course: {
    name: '闯关',
    about: '吃完所有果子。如果有门，再从门离开。',
    crashes: { closedExit: () => '门还关着。' },
  },
  wrap: { name: '穿边', about: '从一边出去，从对边回来。' },
  mirror: {
    name: '镜像',
    about: '分身与你对称。谁吃都行，别相撞。',
    otherSnake: '你的分身',
    crashes: { twin: () => '你和分身相撞了。' },
  },
  portal: {
    name: '传送',
    about: '吃下一个果子，从另一个钻出。',
    clashes: { mirror: '只有一条蛇会穿过传送门' },
  },
  flip: { name: '掉头', about: '每吃一口，头尾互换。' },
  rush: { name: '加速', about: '每个果子都让你更快。' },
  bonus: { name: '金蟾', about: '每五个果子来一只金蟾，快抓住它。' },
  statue: {
    name: '石像',
    about: '进食后，身体所在之处留下石头。',
    crashes: { statue: (who = '你') => `${who}撞到了石像。` },
  },
  walls: { name: '砌墙', about: '每两个果子多一堵墙。' },
  keys: {
    name: '钥匙',
    about: '先拿钥匙，再开宝箱。',
    crashes: { chest: (who) => (who ? `${who}撞到了锁着的宝箱。` : '宝箱还锁着。') },
  },
  crates: {
    name: '推箱',
    about: '把箱子推到标记上，放出果子。卡住的箱子会重新摆放。',
    clashes: { keys: '果子只能用一种方式锁住' },
    crashes: { crate: (who) => (who ? `${who}撞到了推不动的箱子。` : '箱子推不动了。') },
  },
  flying: { name: '飞果', about: '果子会飞，还会反弹。' },
  shield: {
    name: '护盾',
    about: '从没有护盾的一侧去吃。',
    crashes: { guard: (who = '你') => `${who}撞到了果子的护盾。` },
  },
  lace: { name: '镂空', about: '从自己身体的空隙中穿过。' },
  dark: { name: '黑夜', about: '光会变暗，进食可以补充。' },
  arrows: { name: '箭头', about: '每次转弯都留下会让你转向的箭头。' },
  poison: { name: '毒菇', about: '吃了毒菇会东倒西歪。' },
  mines: {
    name: '地雷',
    about: '经过地雷就会点燃它，快躲开！',
    crashes: { mine: (who = '你') => `${who}撞到了地雷。`, blast: (who = '你') => `${who}被地雷炸到了。` },
  },
  tally: {
    name: '数数',
    about: '按顺序吃果子。还没轮到的果子撞不得。',
    crashes: { laterFood: () => '还没轮到那个果子。' },
  },
  bridges: { name: '廊桥', about: '从桥下笔直穿过，连自己的身体也能越过。' },
  veil: { name: '薄纱', about: '每吃一口就换一层。变淡的那段身体可以穿过。' },
  hedge: {
    name: '树篱',
    about: '身体两侧会长出树篱，尾巴经过后才消失。',
    crashes: { hedge: (who = '你') => `${who}撞到了树篱。` },
  },
  magnet: { name: '磁石', about: '果子会朝你的头漂过来。' },
  lanes: { name: '换道', about: '越过横线，就会从另一条道出来。' },
  dice: { name: '骰子', about: '先吃骰子，再吃它掷出的果子。', clashes: { tally: '两者各有各的上果方式' } },
  burst: {
    name: '石榴',
    about: '第一个果子会炸成 24 个。',
    clashes: { tally: '两者各有各的上果方式', dice: '两者各有各的上果方式' },
  },
  gravity: {
    name: '重力',
    about: '你会一直下落，直到身体某处有了支撑。',
    clashes: { wrap: '下落会永无止境' },
    crashes: { thorns: () => '你碰到了荆棘。', fall: () => '你掉出了棋盘。' },
  },
  peaceful: {
    name: '悠闲',
    about: '什么都不会结束这一局。',
    clashes: { lace: '悠闲玩法中整个身体本来就能穿过', mines: '悠闲玩法中爆炸没有作用' },
  },
};
