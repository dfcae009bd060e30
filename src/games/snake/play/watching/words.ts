import { number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';

export const replayWords = translated('replayWords', {
  final: 'Final',
  position: 'Position',
  step: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}`,
});
