import type { rivalWords as english } from '../../games/snake/journey/rivals/words.ts';

export const rivalWords: typeof english = {
  puddle: {
    name: '泡泡',
    greeting: '野餐啦！我吃一口，就眯一小会儿。',
    beaten: '都吃完了？我只眨了一下眼呀。',
    gloat: '真好吃。下一顿再叫醒我。',
    goal: (meals) => `抢在泡泡之前吃 ${meals} 个果子`,
    status: ([mine, theirs]) => `你 ${mine} · 泡泡 ${theirs}`,
  },
  tusk: {
    name: '獠牙',
    greeting: '敢挡我的路？我可从不停步。',
    beaten: '谁把竹子种在那儿的？',
    gloat: '刚才那是树枝，还是你？',
    goal: (stalks) => `引獠牙撞断 ${stalks} 根竹子`,
    status: ([broken], [stalks]) => `竹子 ${broken}/${stalks}`,
  },
  magpie: {
    name: '喜鹊',
    greeting: '你看上哪个了？我就要哪个。',
    beaten: '原来你根本不想要！',
    gloat: '从你嘴边抢来的，总是更香。',
    goal: (traps) => `把喜鹊引进 ${traps} 条死巷`,
    status: ([sprung, stolen], [traps, loot]) => `死巷 ${sprung}/${traps} · 被偷 ${stolen}/${loot}`,
  },
  hush: {
    name: '阿嘘',
    greeting: '我看不见你，可我听得见你在嚼。',
    beaten: '飞来飞去，飞来飞去……让我睡吧。',
    gloat: '你吃东西可真吵。',
    goal: () => '让阿嘘追着你跑，把她累垮',
    status: ([flown], [most]) => `阿嘘：疲劳 ${Math.floor((100 * flown) / most)}%`,
  },
  flurry: {
    name: '雪团',
    greeting: '只要我不动，你就看不见我。',
    beaten: '你一直都看得见我？',
    gloat: '谁也捉不住一片雪花。',
    goal: (rings) => `围住雪团 ${rings} 次`,
    status: ([caught, eaten], [rings, meals]) => `围住 ${caught}/${rings} · 她吃了 ${eaten}/${meals}`,
  },
  king: {
    name: '龙王',
    greeting: '我的徒弟你都见过了，现在见见师父。',
    beaten: '拿去吧，小家伙。天上容得下两条龙。',
    gloat: '等你长大些，再爬上来吧。',
    goal: (pearls) => `从龙王那里拿到 ${pearls} 颗宝珠`,
    status: ([taken], [pearls]) => `宝珠 ${taken}/${pearls}`,
  },
};
