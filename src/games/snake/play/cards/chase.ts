/** What a run has to go for: a goal, or medals. */
import { describeChase } from '../../medals/describe.ts';
import { masteryTargetsOf } from '../../medals/mastery.ts';
import type { Setup } from '../../rules/setup.ts';
import { levelWords } from '../levels/words.ts';
import type { Match } from '../match.ts';

export const targetsIn = (match: Match, setup: Setup) => match.targets ?? masteryTargetsOf(setup);

export function chaseStatus(match: Match, setup: Setup): Match['status'] {
  if (setup.goal > 0) return ({ eaten }) => levelWords.progress(eaten, setup.goal);
  const targets = targetsIn(match, setup);
  return (
    targets && (({ snakes }, isPractice) => (isPractice ? '' : describeChase(targets, snakes[0]!.score)))
  );
}
