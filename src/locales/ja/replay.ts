import type { replayWords as replayEnglish } from '../../games/snake/play/watching/words.ts';
import type { raceWords as raceEnglish } from '../../games/snake/replay/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const replayWords: typeof replayEnglish = {
  final: '最終',
  position: '再生位置',
  step: (step, steps) => `${number(steps)}歩中${number(step)}歩目`,
};

export const raceWords: typeof raceEnglish = {
  ghost: 'ゴースト',
  ahead: (gap) => `${gap}リード`,
  behind: (gap) => `${gap}遅れ`,
  seconds: (seconds) => `${seconds}秒`,
  level: 'ゴーストと互角',
  past: 'ゴーストを超えた',
  won: 'ゴーストに勝った。',
  lost: 'ゴーストの勝ち。',
  drawn: 'ゴーストと引き分け。',
  title: 'レース',
};
