import { levelMatch } from '../play/levels/level-match.tsx';
import { levelWords } from '../play/levels/words.ts';
import type { Match } from '../play/match.ts';
import { journeyLevelWords } from './chapters/words.ts';
import { type Earned, JOURNEY_LEVELS, type JourneyLevel, isUnlocked } from './levels.ts';
import { savePass, saveWin } from './storage.ts';
import { journeyWords } from './words.ts';

const MAP_LINK = '#/journey';

export const linkTo = ({ number }: JourneyLevel) => `${MAP_LINK}/${number}`;

export const toMap = () => ({ label: journeyWords.map, link: MAP_LINK });

export function journeyMatch(entry: JourneyLevel, earned: Earned): Match {
  const { id, number, level } = entry;
  const name = journeyWords.level(number, level.name);
  const next = JOURNEY_LEVELS[number];
  let isNextOpen = !!next && isUnlocked(next, earned);
  return {
    ...levelMatch(level, linkTo(entry)),
    intro: `${name} · ${levelWords.goal(level.setup.goal)}\n${journeyLevelWords[id].lesson}`,
    nextLink({ game, stats }) {
      if (game.end !== 'won') return { ...toMap(), isAside: true };
      return next && (isNextOpen || !stats.assisted)
        ? { label: journeyWords.next, link: linkTo(next) }
        : toMap();
    },
    async saveResult(store, run, game) {
      if (game.end !== 'won') return;
      isNextOpen = true;
      await saveWin(store, entry, run);
    },
    async savePractice(store, run, game) {
      if (game.end === 'won' && !run.facts.assisted) await savePass(store, entry, run);
    },
  };
}
