import type { ladderWords as ladderEnglish } from '../../games/snake/duel/ladder/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';

export const ladderWords: typeof ladderEnglish = {
  title: '擂台',
  about: '每赢一场，就能挑战下一位对手。',
  climb: '去打擂台',
  beaten: (beaten, all) => `${number(all)} 位对手中，你已战胜 ${number(beaten)} 位。`,
  tag: (beaten, all) => `擂台 ${number(beaten)}/${number(all)}`,
  next: (name) => `下一位：${name}`,
  top: '你已是擂主。',
  beatFirst: (name) => `请先战胜${name}。`,
  noSuchRival: (text, all) => `对手的编号从 1 到 ${all}，没有${quoted(text)}。`,
  rivals: {
    sprout: { name: '豆芽', habit: '刚出壳，不撞南墙不回头。' },
    whirl: { name: '小风车', habit: '总爱向右转，把自己绕进去。' },
    dumpling: { name: '包子', habit: '摇摇摆摆奔向最近的果子，哪怕你会先到。' },
    ivy: { name: '青藤', habit: '紧贴着墙走，把空地都留给你。' },
    echo: { name: '回声', habit: '远远地学你的上一步。你要把它引向哪里？' },
    tiger: { name: '虎头', habit: '开局就直扑你的头，从不顾身后。' },
    judge: { name: '判官', habit: '先抢中央升堂，再步步斟酌。' },
    dragon: { name: '龙王', habit: '算得很远，却不屑于平局。迎头相遇，它会先让。' },
  },
};
