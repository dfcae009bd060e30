import { translated } from '../../../shell/i18n/translate.ts';

export const raceWords = translated('raceWords', {
  ghost: 'Ghost',
  ahead: (gap: string) => `${gap} ahead`,
  behind: (gap: string) => `${gap} behind`,
  seconds: (seconds: string) => `${seconds} s`,
  level: 'Level with the ghost',
  past: 'Past the ghost',
  won: 'You beat the ghost.',
  lost: 'The ghost wins.',
  drawn: 'A dead heat with the ghost.',
  title: 'Race',
});
