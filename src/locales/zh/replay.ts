import type { replayWords as replayEnglish } from '../../games/snake/play/watching/words.ts';
import type { raceWords as raceEnglish } from '../../games/snake/replay/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const replayWords: typeof replayEnglish = {
  final: '最终',
  position: '进度',
  step: (step, steps) => `第 ${number(step)} 步，共 ${number(steps)} 步`,
};

export const raceWords: typeof raceEnglish = {
  ghost: '幻影',
  ahead: (gap) => `领先 ${gap}`,
  behind: (gap) => `落后 ${gap}`,
  seconds: (seconds) => `${seconds} 秒`,
  level: '与幻影持平',
  past: '已超过幻影',
  won: '你战胜了幻影。',
  lost: '幻影获胜。',
  drawn: '与幻影打成平手。',
  title: '竞速',
};
