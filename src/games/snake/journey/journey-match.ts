import { levelMatch } from '../play/levels/level-match.tsx';
import { levelWords } from '../play/levels/words.ts';
import type { Match } from '../play/match.ts';
import { setsRecords } from '../run/stats.ts';
import { type Earned, STOPS, type Stop, isUnlocked } from './levels.ts';
import { keepWin } from './storage.ts';
import { journeyLevelWords, journeyWords } from './words.ts';

const MAP_LINK = '#/journey';

export const linkTo = ({ number }: Stop) => `${MAP_LINK}/${number}`;

export function stopMatch(stop: Stop, earned: Earned): Match {
  const { id, number, level } = stop;
  const name = journeyWords.level(number, level.name);
  const next = STOPS[number];
  let isNextOpen = !!next && isUnlocked(next, earned);
  return {
    ...levelMatch(level, linkTo(stop)),
    intro: `${name} · ${levelWords.goal(level.setup.goal)}\n${journeyLevelWords[id].lesson}`,
    onward({ game, facts }) {
      if (game.end !== 'won') return undefined;
      return next && (isNextOpen || setsRecords(facts))
        ? { label: journeyWords.next, link: linkTo(next) }
        : { label: journeyWords.map, link: MAP_LINK };
    },
    async keep(store, run, game) {
      if (game.end !== 'won') return;
      isNextOpen = true;
      await keepWin(store, stop, run);
    },
  };
}
