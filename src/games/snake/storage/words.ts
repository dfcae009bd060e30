import { count, number } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const runWords = translated('runWords', {
  shareText: (played: string, score: number, isMine: boolean) =>
    isMine
      ? `I scored ${number(score)} in Papercoil (${played}). Watch it, then race my ghost.`
      : `This run scored ${number(score)} in Papercoil (${played}). Watch it, then race its ghost.`,
  shareWin: (played: string, time: string, isMine: boolean) =>
    isMine
      ? `I won in ${time} in Papercoil (${played}). Watch it, then race my ghost.`
      : `This run won in ${time} in Papercoil (${played}). Watch it, then race its ghost.`,
  time: 'Time',
  timeOf: (time: string) => `Time ${time}`,
  wonIn: (time: string) => `Won in ${time}`,
  marks: { assisted: 'Bot', rewound: 'Rewound' },
  steps: (steps: number) => count(steps, { one: 'step', other: 'steps' }),
  speed: 'Speed',
  times: (speed: number) => `${speed}×`,
  race: 'Race',
  raceIt: 'Race this run',
  gone: 'That run is no longer kept on this device.',
  earned: (name: string) => `Achievement: ${name}`,
  tooManySteps: (steps: number) =>
    `This run is too long for a link, which can hold at most ${number(steps)} steps.`,
});
