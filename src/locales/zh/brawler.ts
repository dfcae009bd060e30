import type { fighterWords as fighterEnglish } from '../../games/brawler/fighters/index.ts';
import type { brawlerWords as brawlerEnglish } from '../../games/brawler/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const brawlerWords: typeof brawlerEnglish = {
  title: '老将',
  about: '三国皮影格斗',
  best: (score) => `最高 ${number(score)}`,
  canvas: '战场',
  premise: '都说他老了，打不动了。从军营到定军山，还有三场恶战。',
  hero: '英雄',
  difficulty: '难度',
  start: '开始',
  practise: '去校场练习',
  unfinished: '继续',
  records: '纪录',
  noRecord: '–',
  time: '用时',
  points: (score) => `${number(score)} 分`,
  shadow: '你的影子',
  foes: '知己知彼',
  difficulties: { easy: '简单', normal: '普通', hard: '困难' },
  stages: {
    yard: {
      name: '校场',
      story: '试试每个招式。暂停后可以显示判定框，或让陪练站着不动。',
    },
    1: {
      name: '军营',
      story: '拂晓时分敌军袭营，一位故人怀疑你还能否领兵。',
    },
    2: {
      name: '竹林关',
      story: '山路穿过竹林。林中有什么与你步步相随。',
    },
    3: { name: '定军山', story: '夏侯渊据守山顶。擂鼓！' },
    survival: { name: '生存', story: '敌军源源不绝。尽力坚持下去。' },
  },
  hud: {
    health: '体力',
    spirit: '气力',
    lives: (lives) => `${number(lives)} 条命`,
    hits: '连击',
    go: '前进',
  },
  buttons: { attack: '攻击', jump: '跳跃', skill: '技能', super: '必杀' },
  moves: {
    title: '招式',
    names: {
      move: '移动',
      run: '奔跑',
      attack: '攻击',
      heavy: '重击',
      jump: '跳跃',
      air: '跳攻',
      dash: '冲撞',
      skill: '技能',
      super: '必杀',
      pause: '暂停',
    },
    byTouch: {
      run: '摇杆推到底',
      heavy: '攻击 ×3',
      air: '跳跃、攻击',
      dash: '奔跑、攻击',
      skill: '¼ 气力',
      super: '全部气力',
    },
  },
  yard: { legend: '重新进入校场，并开启', boxes: '判定框', still: '敌人不动' },
  cards: {
    leave: '英雄与纪录',
    cleared: (stage) => `${stage}已肃清`,
    nextStage: '继续进军',
    defeated: '战败',
    retry: '从上一个存档点重来，生命补满，得分重计。',
    victory: '定军山已克',
    noRecord: '敌人不动时不计入纪录。',
  },
};

export const fighterWords: typeof fighterEnglish = {
  huang: {
    name: '黄忠',
    style: '沉稳，攻击范围大',
    ending:
      '夏侯渊放下了刀，鼓声渐息。当夜，年轻的将校们把最靠近篝火的位子留给了黄忠。再没有人说他老。第二天，他比谁都起得早，又在练刀。',
  },
  sun: {
    name: '孙尚香',
    style: '敏捷，擅长近身',
    ending:
      '夏侯渊放下了刀，鼓声渐息。孙尚香把彩带系上最高的松树，让两军都看得见。随后她与老将军赛马回营，只差一点就赢了。',
  },
  xiahouShang: { name: '夏侯尚' },
  zhangHe: { name: '张郃' },
  xiahou: { name: '夏侯渊' },
  swordsman: { name: '刀兵', tip: '他们会前后夹击。别让他们绕到身后。' },
  spearman: { name: '枪兵', tip: '他的枪比你长。从上方或下方靠近。' },
  archer: { name: '弓兵', tip: '他总是躲远，但不禁打。跑过去追上他。' },
  shieldBearer: { name: '盾兵', tip: '绕到他身后，或跳起来攻击。' },
};
