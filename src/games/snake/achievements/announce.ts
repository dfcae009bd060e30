import { notify } from '../../../shell/ui/notices.ts';
import { runWords } from '../storage/words.ts';
import type { AchievementName } from './achievements.ts';
import { achievementWords } from './words.ts';

export function announceEarned(earned: readonly AchievementName[] = []): void {
  if (earned.length > 0)
    notify(runWords.earned(earned.map((name) => achievementWords[name].name).join(', ')));
}
